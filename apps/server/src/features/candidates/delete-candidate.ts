import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { refuseIfHeld } from '../privacy/legal-hold.ts';
import { removeCandidates } from '../privacy/remove-candidates.ts';

export function deleteCandidate(scope: Scope, candidateId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { engagementId } = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
    await refuseIfHeld(scope, engagementId);
    const { counts } = await removeCandidates(scope, { engagementId, candidateId });
    await recordAudit(scope, 'candidate.deleted', candidateId, { engagementId, ...counts });
  });
}
