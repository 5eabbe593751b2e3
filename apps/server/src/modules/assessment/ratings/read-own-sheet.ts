import type { OwnSheet, Rating } from '@postern/contract/ratings';
import type { Rating as RatingRow } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { markOf } from '../plan/marks.ts';
import { readPlan } from '../plan/read-plan.ts';
import { engagementIdOf, isAgreed, ticksOf } from './open-sheet.ts';
import { submittedExercises } from './roster.ts';

export function toRating(row: RatingRow): Rating {
  return { ...row, score: markOf(row), indicators: ticksOf(row) };
}

/** With a `remit`, the plan has only the cells of those exercises. */
export async function readOwnSheet(
  scope: Scope,
  assessorId: string,
  candidateId: string,
  remit: string[] | null,
): Promise<OwnSheet> {
  const sheet = await scope.db.ratingSheet.findFirst({
    where: { candidateId, assessorId },
    include: { ratings: { include: { cell: true } } },
  });
  const plan = await readPlan(scope, await engagementIdOf(scope, candidateId));
  const ratings = sheet?.ratings ?? [];
  return {
    plan: plan && {
      ...plan,
      cells: plan.cells.filter(({ exerciseId }) => remit?.includes(exerciseId) ?? true),
    },
    state: sheet?.state ?? 'not_started',
    agreed: await isAgreed(scope, candidateId),
    ratings: ratings.map(toRating),
    submittedExerciseIds: submittedExercises(ratings.filter(({ submittedAt }) => submittedAt)),
  };
}
