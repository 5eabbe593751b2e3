import type { UpdateCandidateInput } from '@postern/contract/candidates';
import type { Scope } from '../../db/scope.ts';
import { fieldsOf, recordAudit } from '../audit/record-audit.ts';

export function updateCandidate(
  scope: Scope,
  { candidateId, ...changes }: UpdateCandidateInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.candidate.update({ where: { id: candidateId }, data: changes });
    await recordAudit(scope, 'candidate.updated', candidateId, fieldsOf(changes));
  });
}
