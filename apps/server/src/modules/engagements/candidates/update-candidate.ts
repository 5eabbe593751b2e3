import type { UpdateCandidateInput } from '@postern/contract/candidates';
import type { Subject } from '../../../platform/access/targets.ts';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';

export function updateCandidate(
  scope: Scope,
  { engagementId }: Subject,
  { candidateId, keepLink, ...changes }: UpdateCandidateInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    // Sending an invitation takes this lock too, before it makes its link work.
    await lockEngagement(scope, engagementId);
    const where = { id: candidateId };
    const before = await scope.db.candidate.findUniqueOrThrow({ where });
    const after = await scope.db.candidate.update({ where, data: changes });
    await recordAudit(scope, 'candidate.updated', candidateId, fieldsOf(changes));
    const isReaddressed = before.email !== null && after.email !== before.email;
    const endsLink = keepLink === undefined ? isReaddressed : !keepLink;
    if (!endsLink) return;
    for (const feature of scope.features)
      await feature.onCandidateReaddressed?.(scope, { engagementId, candidateId });
  });
}
