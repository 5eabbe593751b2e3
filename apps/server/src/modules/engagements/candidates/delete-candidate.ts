import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { refuseIfHeld } from '../engagements/legal-hold.ts';
import { removeCandidates } from './remove-candidates.ts';

export function deleteCandidate(scope: Scope, candidateId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { engagementId } = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
    await refuseIfHeld(scope, engagementId);
    const { counts } = await removeCandidates(scope, { engagementId, candidateId });
    await recordAudit(scope, 'candidate.deleted', candidateId, { engagementId, ...counts });
  });
}
