import type { Prisma } from '../../../generated/prisma/client.ts';
import { recordAudit, recordAudits } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function revokeLink(scope: Scope, linkId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { audience, engagementId, candidateId } = await scope.db.link.delete({ where: { id: linkId } });
    await recordAudit(scope, 'link.revoked', linkId, { audience, engagementId, candidateId });
  });
}

/** Call it in a transaction. */
export async function revokeLinks(scope: Scope, where: Prisma.LinkWhereInput): Promise<void> {
  const select = { id: true, audience: true, engagementId: true, candidateId: true } as const;
  const links = await scope.db.link.findMany({ where, select });
  if (links.length === 0) return;
  await scope.db.link.deleteMany({ where: { id: { in: links.map(({ id }) => id) } } });
  const entries = links.map(({ id, ...details }) => ({ targetId: id, details }));
  await recordAudits(scope, 'link.revoked', entries);
}
