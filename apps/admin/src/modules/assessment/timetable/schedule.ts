import type { Entry, TimedExercise, Timetable, Venue } from '@postern/contract/timetable';
import { spansOf } from '@postern/contract/timetable-clashes';
import { toMinutes, waitingMinutes, workingSpans } from '@postern/contract/timetable-time';
import { trpcClient } from '../../../lib/trpc.ts';

/** A timetable whose days and rooms have been entered. */
export type Schedule = Timetable & { engagementId: string; venue: Venue };
export type Person = Timetable['candidates'][number] | Timetable['assessors'][number];

export async function reloadSchedule(engagementId: string): Promise<Schedule | undefined> {
  const { venue, ...timetable } = await trpcClient.timetable.get.query({ engagementId });
  return venue ? { ...timetable, engagementId, venue } : undefined;
}

export function exerciseOf(
  { exercises }: Schedule,
  entry: Pick<Entry, 'exerciseId'>,
): TimedExercise | undefined {
  return exercises.find(({ id }) => id === entry.exerciseId);
}

/** Of people and rooms. */
export function namesOf({ candidates, assessors, venue }: Schedule, ...ids: (string | undefined)[]): string {
  return [...candidates, ...assessors, ...venue.rooms]
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name)
    .join(', ');
}

export function involves({ candidateIds, assessorIds, roomId }: Entry, id: string): boolean {
  return candidateIds.includes(id) || assessorIds.includes(id) || roomId === id;
}

/** A person's minutes in exercises and between them, and how many assessors see them. */
export function figuresOf(
  schedule: Schedule,
  personId: string,
): Record<'busy' | 'waiting' | 'seenBy', number> {
  const own = schedule.entries.filter((entry) => involves(entry, personId));
  const spans = own.flatMap((entry) => {
    const exercise = exerciseOf(schedule, entry);
    return (exercise && spansOf(entry, exercise).get(personId)) ?? [];
  });
  return {
    busy: spans.reduce((total, { from, until }) => total + until - from, 0),
    waiting: waitingMinutes(spans, workingSpans(schedule.venue)),
    seenBy: new Set(own.flatMap(({ assessorIds }) => assessorIds)).size,
  };
}

/** What the clocks at the centre show. */
export function localNow(timeZone: string): string {
  // Swedish writes dates the ISO way.
  return new Date()
    .toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    .replace(' ', 'T');
}

/** Now, or the centre's beginning while that lies ahead. */
export function earliestChange({ timeZone, venue: { days } }: Schedule): string {
  const now = localNow(timeZone);
  const opening = days[0] ? `${days[0].date}T${days[0].start}` : now;
  return toMinutes(now) > toMinutes(opening) ? now : opening;
}
