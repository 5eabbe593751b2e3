import { commonFailures } from '@postern/contract/errors';
import type { ReopenRatingsInput } from '@postern/contract/ratings';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { withLockedPlan } from '../plan/read-plan.ts';
import { engagementIdOf } from './open-sheet.ts';

export async function reopenRatings(
  scope: Scope,
  { candidateId, userId }: ReopenRatingsInput,
): Promise<void> {
  await withLockedPlan(scope, await engagementIdOf(scope, candidateId), async (scope) => {
    const { count } = await scope.db.ratingSheet.updateMany({
      where: { candidateId, assessorId: userId },
      data: { state: 'draft', submittedAt: null },
    });
    if (count === 0) throw new Refusal(commonFailures.not_found);
    await scope.db.rating.updateMany({
      where: { sheet: { candidateId, assessorId: userId } },
      data: { submittedAt: null, lateAt: null },
    });
    await recordAudit(scope, 'candidate.ratings_reopened', candidateId, { userId });
  });
}
