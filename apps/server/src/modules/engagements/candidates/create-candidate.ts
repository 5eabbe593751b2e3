import type { CreateCandidateInput } from '@postern/contract/candidates';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function createCandidate(scope: Scope, input: CreateCandidateInput): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const { id } = await scope.db.candidate.create({ data: { ...input, workspaceId: scope.workspaceId } });
    await recordAudit(scope, 'candidate.created', id, { engagementId: input.engagementId });
    return { id };
  });
}
