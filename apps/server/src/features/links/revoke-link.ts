import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function revokeLink(scope: Scope, linkId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { audience, engagementId, candidateId } = await scope.db.link.delete({ where: { id: linkId } });
    await recordAudit(scope, 'link.revoked', linkId, { audience, engagementId, candidateId });
  });
}
