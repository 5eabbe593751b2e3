import type { Scope } from '../../../platform/db/scope.ts';
import { hasSubmittedAll, readRoster, SUBMITTED_RATINGS } from './roster.ts';

/** An assessor whom the timetable has relieved of their other exercises with a candidate has nothing left to submit. */
export async function closeFinishedSheets(scope: Scope, engagementId: string): Promise<void> {
  const { db } = scope;
  const partlySubmitted = await db.ratingSheet.findMany({
    where: { engagementId, state: 'draft', ratings: { some: SUBMITTED_RATINGS.where } },
    include: { ratings: SUBMITTED_RATINGS },
  });
  if (partlySubmitted.length === 0) return;
  const roster = await readRoster(scope, engagementId);
  const assignments = await db.assignment.findMany({ where: { engagementId, userId: { not: null } } });
  const finished = partlySubmitted.filter(({ assessorId, candidateId, ratings }) => {
    const assignment = assignments.find(({ userId }) => userId === assessorId);
    return assignment && hasSubmittedAll(roster.exercisesOf(assignment.id, candidateId), ratings);
  });
  await db.ratingSheet.updateMany({
    where: { id: { in: finished.map(({ id }) => id) } },
    data: { state: 'submitted', submittedAt: new Date() },
  });
}
