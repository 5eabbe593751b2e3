import { ratingFailures } from '@postern/contract/ratings';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';

/** For what shows agreed results to staff: an assessor whom the panel did not wait for must not see them yet. */
export async function refuseWhileRating(scope: Scope, subject: Subject): Promise<void> {
  const unrated = [...(await stillToRate(scope, subject))];
  if (unrated.length === 0) return;
  const agreed = await scope.db.consensus.findFirst({
    where: { candidateId: { in: unrated }, agreedAt: { not: null } },
  });
  if (agreed) throw new Refusal(ratingFailures.ratings_hidden);
}
