import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function deleteCandidate(scope: Scope, candidateId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.candidate.delete({ where: { id: candidateId } });
    await recordAudit(scope, 'candidate.deleted', candidateId);
  });
}
