import type { CreateCandidateInput } from '@postern/contract/candidates';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';

export function createCandidate(scope: Scope, input: CreateCandidateInput): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const { engagementId, externalId } = input;
    if (externalId) {
      // Imports and edits take this lock too, so nobody gives the id away between the look and the insert.
      await lockEngagement(scope, engagementId);
      const known = await scope.db.candidate.findFirst({ where: { engagementId, externalId } });
      if (known) return { id: known.id };
    }
    const { id } = await scope.db.candidate.create({ data: { ...input, workspaceId: scope.workspaceId } });
    await recordAudit(scope, 'candidate.created', id, { engagementId });
    return { id };
  });
}
