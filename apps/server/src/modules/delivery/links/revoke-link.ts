import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function revokeLink(scope: Scope, linkId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { audience, engagementId, candidateId } = await scope.db.link.delete({ where: { id: linkId } });
    await recordAudit(scope, 'link.revoked', linkId, { audience, engagementId, candidateId });
  });
}
