import type { CreateCandidateInput } from '@postern/contract/candidates';
import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function createCandidate(scope: Scope, input: CreateCandidateInput): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const { id } = await scope.db.candidate.create({ data: { ...input, workspaceId: scope.workspaceId } });
    await recordAudit(scope, 'candidate.created', id, { engagementId: input.engagementId });
    return { id };
  });
}
