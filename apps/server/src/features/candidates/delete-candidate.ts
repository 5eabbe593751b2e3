import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { removeCandidateFromReports } from '../reports/remove-candidate.ts';

export function deleteCandidate(scope: Scope, candidateId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { engagementId } = await scope.db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
    await removeCandidateFromReports(scope, { engagementId, candidateId });
    await scope.db.candidate.delete({ where: { id: candidateId } });
    await recordAudit(scope, 'candidate.deleted', candidateId);
  });
}
