import { ratingFailures } from '@postern/contract/ratings';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readPlan } from '../plan/read-plan.ts';
import { ticksOf } from '../ratings/open-sheet.ts';
import { stillToRate } from '../ratings/still-to-rate.ts';

interface Observations {
  notepads: { exercise: string; text: string }[];
  tickedIndicators: { exercise: string; text: string }[];
}

/** Like colleagues' ratings, their notes are refused to someone who may yet rate the candidate. */
export async function exportObservations(
  scope: Scope,
  candidate: { engagementId: string; candidateId: string },
): Promise<Observations> {
  const sheets = await scope.db.ratingSheet.findMany({
    where: candidate,
    include: {
      notepads: { include: { exercise: true } },
      ratings: { include: { cell: { include: { exercise: true } } } },
    },
    orderBy: { id: 'asc' },
  });
  const hasOthers = sheets.some(
    ({ assessorId, notepads }) => assessorId !== scope.actorId && notepads.length > 0,
  );
  if (hasOthers && (await stillToRate(scope, candidate)).size > 0)
    throw new Refusal(ratingFailures.ratings_hidden);

  const plan = await readPlan(scope, candidate.engagementId);
  const indicators = plan?.competencies.flatMap((competency) => competency.indicators) ?? [];
  return {
    notepads: sheets
      .flatMap(({ notepads }) => notepads)
      .map(({ exercise, text }) => ({ exercise: exercise.name, text })),
    tickedIndicators: sheets
      .flatMap(({ ratings }) => ratings)
      .flatMap((rating) =>
        indicators
          .filter(({ id }) => ticksOf(rating).includes(id))
          .map(({ text }) => ({ exercise: rating.cell.exercise.name, text })),
      ),
  };
}
