import type { Scope } from '../../../platform/db/scope.ts';
import { notEnded } from '../assessors/assignment-state.ts';

/**
 * Who is to rate whom in what: by the timetable, and without one everybody everyone in each observed exercise.
 * Nobody is to rate a candidate whom they know.
 */
export interface Roster {
  hasTimetable: boolean;
  observedIds: string[];
  exercisesOf(assignmentId: string, candidateId: string): string[];
}

export async function readRoster({ db }: Scope, engagementId: string): Promise<Roster> {
  const observed = await db.exercise.findMany({
    where: { engagementId, kind: { not: 'unobserved' }, planCells: { some: {} } },
    select: { id: true },
    orderBy: { position: 'asc' },
  });
  const entries = await db.timetableEntry.findMany({
    where: { engagementId },
    include: { seats: true, observers: true },
  });
  const acquaintances = await db.acquaintance.findMany({ where: { engagementId } });
  const known = new Set(acquaintances.map((one) => [one.assignmentId, one.candidateId].join()));
  const planned = new Set(
    entries.flatMap(({ observers, seats, exerciseId }) =>
      observers.flatMap(({ assignmentId }) =>
        seats.map(({ candidateId }) => [assignmentId, candidateId, exerciseId].join()),
      ),
    ),
  );
  const hasTimetable = entries.length > 0;
  const observedIds = observed.map(({ id }) => id);
  return {
    hasTimetable,
    observedIds,
    exercisesOf: (...pair) =>
      known.has(pair.join())
        ? []
        : observedIds.filter((id) => !hasTimetable || planned.has([...pair, id].join())),
  };
}

export async function findAssignmentId(
  { db }: Scope,
  engagementId: string,
  userId: string,
): Promise<string | undefined> {
  return (await db.assignment.findFirst({ where: { engagementId, userId, ...notEnded() } }))?.id;
}

/** The exercises in which the user is to rate the candidate. Null if they hold no assignment. */
export async function readDuties(
  scope: Scope,
  { engagementId, candidateId }: { engagementId: string; candidateId: string },
  userId: string,
): Promise<string[] | null> {
  const assignmentId = await findAssignmentId(scope, engagementId, userId);
  if (!assignmentId) return null;
  return (await readRoster(scope, engagementId)).exercisesOf(assignmentId, candidateId);
}

/** Select it as a sheet's `ratings`, to call `submittedExercises`. */
export const SUBMITTED_RATINGS = {
  where: { submittedAt: { not: null } },
  select: { cell: { select: { exerciseId: true } } },
} as const;

export function submittedExercises(ratings: { cell: { exerciseId: string } }[]): string[] {
  return [...new Set(ratings.map(({ cell }) => cell.exerciseId))];
}

export function hasSubmittedAll(exerciseIds: string[], ratings: { cell: { exerciseId: string } }[]): boolean {
  const submitted = submittedExercises(ratings);
  return exerciseIds.every((id) => submitted.includes(id));
}
