import { outcome, type Timetable, venue } from '@postern/contract/timetable';
import { DateTime } from 'luxon';
import type { Scope } from '../../../platform/db/scope.ts';
import { getWorkspace } from '../../identity/index.ts';
import { notEnded } from '../assessors/assignment-state.ts';
import { ASSESSOR_NAME, nameOfAssessor } from '../assessors/list-assignments.ts';
import { readPlan } from '../plan/read-plan.ts';

const ABSENCES = { select: { from: true, until: true }, orderBy: { id: 'asc' } } as const;

async function readEntries(
  { db }: Scope,
  engagementId: string,
): Promise<Pick<Timetable, 'entries' | 'ratedIds'>> {
  const rows = await db.timetableEntry.findMany({
    where: { engagementId },
    include: {
      seats: { orderBy: { candidateId: 'asc' } },
      observers: { include: { assignment: { select: { userId: true } } }, orderBy: { assignmentId: 'asc' } },
    },
    orderBy: [{ start: 'asc' }, { id: 'asc' }],
  });
  const sheets = await db.ratingSheet.findMany({
    where: { engagementId, candidate: { seats: { some: {} } } },
    select: {
      candidateId: true,
      assessorId: true,
      ratings: { select: { cell: { select: { exerciseId: true } } } },
      notepads: { select: { exerciseId: true } },
    },
  });
  const begun = new Set(
    sheets.flatMap(({ candidateId, assessorId, ratings, notepads }) =>
      [...ratings.map(({ cell }) => cell), ...notepads].map(({ exerciseId }) =>
        [candidateId, assessorId, exerciseId].join(),
      ),
    ),
  );
  const rated = rows.filter(({ seats, observers, exerciseId }) =>
    seats.some(({ candidateId }) =>
      observers.some(({ assignment }) => begun.has([candidateId, assignment.userId, exerciseId].join())),
    ),
  );
  return {
    ratedIds: rated.map(({ id }) => id),
    entries: rows.map(({ id, exerciseId, start, roomId, isPinned, seats, observers }) => ({
      ...{ id, exerciseId, start, roomId, isPinned },
      candidateIds: seats.map(({ candidateId }) => candidateId),
      assessorIds: observers.map(({ assignmentId }) => assignmentId),
    })),
  };
}

export async function readTimetable(scope: Scope, engagementId: string): Promise<Timetable> {
  const { db } = scope;
  // First, so that the version is never newer than the rest.
  const row = await db.timetable.findUnique({ where: { engagementId } });
  const { timeZone } = await getWorkspace(scope);
  const plan = await readPlan(scope, engagementId);
  const assignments = await db.assignment.findMany({
    where: { engagementId, OR: [notEnded(), { observations: { some: {} } }] },
    include: { ...ASSESSOR_NAME, absences: ABSENCES, acquaintances: { orderBy: { candidateId: 'asc' } } },
    orderBy: { id: 'asc' },
  });
  return {
    version: row?.version ?? 0,
    timeZone,
    venue: row && venue.parse(row.venue),
    progress: row?.runId ? row.progress : null,
    outcome: outcome.safeParse(row?.outcome).data ?? null,
    exercises: (plan?.exercises ?? []).map(
      ({ id, name, kind, minutes, preparationMinutes, assessorCount, groupSize }) => ({
        ...{ id, name, kind, minutes },
        ...{ preparationMinutes, assessorCount, groupSize },
      }),
    ),
    candidates: await db.candidate.findMany({
      where: { engagementId },
      select: { id: true, name: true, absences: ABSENCES },
      orderBy: [{ name: 'asc' }, { id: 'asc' }],
    }),
    assessors: assignments.map((assignment) => ({
      id: assignment.id,
      name: nameOfAssessor(assignment),
      absences: assignment.absences,
      knows: assignment.acquaintances.map(({ candidateId }) => candidateId),
      leavesAt: DateTime.fromJSDate(assignment.endsAt, { zone: timeZone }).toFormat("yyyy-MM-dd'T'HH:mm"),
    })),
    ...(await readEntries(scope, engagementId)),
  };
}
