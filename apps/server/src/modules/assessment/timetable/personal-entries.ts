import type { Language } from '@postern/contract/common';
import { partIn } from '@postern/contract/plan-language';
import { type AssessorEntry, type CandidateEntry, venue } from '@postern/contract/timetable';
import { DateTime } from 'luxon';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { getWorkspace } from '../../identity/index.ts';
import { readPlan } from '../plan/read-plan.ts';

/** Days and rooms alone do not count: until there are entries, the engagement works as one without a timetable. */
export async function hasTimetable({ db }: Scope, engagementId: string): Promise<boolean> {
  return (await db.timetableEntry.count({ where: { engagementId } })) > 0;
}

async function readEntries(
  scope: Scope,
  where: Prisma.TimetableEntryWhereInput,
  seated: Prisma.CandidateWhereInput,
  language: Language | undefined,
): Promise<AssessorEntry[]> {
  const rows = await scope.db.timetableEntry.findMany({
    where: { ...where, seats: { some: { candidate: seated } } },
    include: {
      seats: {
        where: { candidate: seated },
        select: { candidate: { select: { id: true, name: true } } },
        orderBy: { candidateId: 'asc' },
      },
    },
    orderBy: [{ start: 'asc' }, { id: 'asc' }],
  });
  const engagementId = rows[0]?.engagementId;
  if (!engagementId) return [];
  const timetable = await scope.db.timetable.findUniqueOrThrow({ where: { engagementId } });
  const { rooms, preparationRoom } = venue.parse(timetable.venue);
  const plan = await readPlan(scope, engagementId);
  const { timeZone: zone } = await getWorkspace(scope);

  return rows.flatMap(({ id, exerciseId, roomId, start, seats }) => {
    const exercise = plan?.exercises.find((planned) => planned.id === exerciseId);
    if (!exercise) return [];
    const { name, minutes, preparationMinutes } = language ? partIn(exercise, language) : exercise;
    const begins = DateTime.fromISO(start, { zone });
    return {
      id,
      exerciseId,
      exercise: name,
      room: rooms.find((room) => room.id === roomId)?.name ?? '',
      preparationRoom,
      preparesAt: preparationMinutes > 0 ? begins.minus({ minutes: preparationMinutes }).toJSDate() : null,
      startsAt: begins.toJSDate(),
      endsAt: begins.plus({ minutes }).toJSDate(),
      candidates: seats.map(({ candidate }) => candidate),
    };
  });
}

/** In order of time. Candidates whom the assessor knows are left out, even if staff have put them there. */
export async function readAssessorEntries(
  scope: Scope,
  assignmentId: string,
  language?: Language,
): Promise<AssessorEntry[]> {
  const strangers = { acquaintances: { none: { assignmentId } } };
  const entries = await readEntries(scope, { observers: { some: { assignmentId } } }, strangers, language);
  return entries.map((entry) => ({ ...entry, preparesAt: null }));
}

/** In order of time. */
export async function readCandidateEntries(
  scope: Scope,
  candidateId: string,
  language?: Language,
): Promise<CandidateEntry[]> {
  const entries = await readEntries(scope, {}, { id: candidateId }, language);
  return entries.map(({ candidates: _themselves, ...entry }) => entry);
}
