import type { Entry, TimedExercise, Timetable } from './timetable.ts';
import {
  assessorsNeeded,
  awaySpans,
  candidateSpan,
  contains,
  overlap,
  type Span,
  seatsOf,
  sittingSpan,
  toMinutes,
  workingSpans,
} from './timetable-time.ts';

export type Schedule = Pick<Timetable, 'venue' | 'exercises' | 'candidates' | 'assessors' | 'entries'>;

export interface Clash {
  kind:
    | 'two_places'
    | 'room_taken'
    | 'room_gone'
    | 'room_small'
    | 'outside_hours'
    | 'away'
    | 'knows'
    | 'repeated'
    | 'assessor_count'
    | 'too_many';
  personId?: string;
  /** For `knows`: whom the person knows. */
  candidateId?: string;
}

/** By the id of each person in the entry. */
export function spansOf(entry: Entry, exercise: TimedExercise): Map<string, Span> {
  const start = toMinutes(entry.start);
  return new Map([
    ...entry.candidateIds.map((id) => [id, candidateSpan(exercise, start)] as const),
    ...entry.assessorIds.map((id) => [id, sittingSpan(exercise, start)] as const),
  ]);
}

function ownClashes(
  { venue, candidates, assessors }: Schedule,
  entry: Entry,
  exercise: TimedExercise,
): Clash[] {
  const clashes: Clash[] = [];
  const room = venue?.rooms.find(({ id }) => id === entry.roomId);
  const whole = candidateSpan(exercise, toMinutes(entry.start));
  if (!room) clashes.push({ kind: 'room_gone' });
  if (room?.fitsGroup === false && entry.candidateIds.length > 1) clashes.push({ kind: 'room_small' });
  if (venue && !workingSpans(venue).some((span) => contains(span, whole)))
    clashes.push({ kind: 'outside_hours' });
  if (entry.assessorIds.length !== assessorsNeeded(exercise)) clashes.push({ kind: 'assessor_count' });
  if (entry.candidateIds.length > seatsOf(exercise)) clashes.push({ kind: 'too_many' });

  const spans = spansOf(entry, exercise);
  for (const person of [...candidates, ...assessors]) {
    const span = spans.get(person.id);
    if (span && awaySpans(person).some((away) => overlap(away, span)))
      clashes.push({ kind: 'away', personId: person.id });
  }
  for (const { id: personId, knows } of assessors.filter(({ id }) => spans.has(id))) {
    for (const candidateId of knows.filter((id) => spans.has(id)))
      clashes.push({ kind: 'knows', personId, candidateId });
  }
  return clashes;
}

/** Gives a function that says what is wrong with an entry of the schedule, or with one that is about to join it. */
export function clashFinder(schedule: Schedule): (entry: Entry) => Clash[] {
  const exercises = new Map(schedule.exercises.map((exercise) => [exercise.id, exercise]));
  const timed = schedule.entries.flatMap((entry) => {
    const exercise = exercises.get(entry.exerciseId);
    if (!exercise) return [];
    return {
      ...entry,
      people: spansOf(entry, exercise),
      span: sittingSpan(exercise, toMinutes(entry.start)),
    };
  });
  return (entry) => {
    const exercise = exercises.get(entry.exerciseId);
    if (!exercise) return [];
    const clashes = ownClashes(schedule, entry, exercise);
    const others = timed.filter(({ id }) => id !== entry.id);
    const span = sittingSpan(exercise, toMinutes(entry.start));
    if (others.some((other) => other.roomId === entry.roomId && overlap(other.span, span)))
      clashes.push({ kind: 'room_taken' });
    for (const [personId, own] of spansOf(entry, exercise)) {
      const theirs = others.flatMap(({ people }) => people.get(personId) ?? []);
      if (theirs.some((other) => overlap(other, own))) clashes.push({ kind: 'two_places', personId });
      if (others.some((other) => other.exerciseId === exercise.id && other.candidateIds.includes(personId)))
        clashes.push({ kind: 'repeated', personId });
    }
    return clashes;
  };
}

/** The exercises that candidates have no entry for. Nothing is missing for someone who has left for good. */
export function missingEntries({
  exercises,
  candidates,
  entries,
}: Schedule): { exerciseId: string; candidateId: string }[] {
  const seated = new Set(
    entries.flatMap((entry) => entry.candidateIds.map((id) => `${entry.exerciseId} ${id}`)),
  );
  return candidates
    .filter(({ absences }) => absences.every(({ until }) => until !== null))
    .flatMap(({ id: candidateId }) => exercises.map(({ id: exerciseId }) => ({ exerciseId, candidateId })))
    .filter(({ exerciseId, candidateId }) => !seated.has(`${exerciseId} ${candidateId}`));
}

/** What a proposal leaves alone. A preparation that has begun counts only if its exercise can still take place. */
export function entriesThatStay(timetable: Schedule & Pick<Timetable, 'ratedIds'>, from?: string): Entry[] {
  const clashesOf = clashFinder(timetable);
  function hasBegun(entry: Entry, by: string): boolean {
    const { preparationMinutes = 0 } = timetable.exercises.find(({ id }) => id === entry.exerciseId) ?? {};
    const isPreparing = toMinutes(entry.start) - preparationMinutes < toMinutes(by);
    // What lies on a day that has been taken out did not take place.
    const isOnADay = timetable.venue?.days.some(({ date }) => entry.start.startsWith(date)) ?? false;
    return isOnADay && (entry.start < by || (isPreparing && clashesOf(entry).length === 0));
  }
  return timetable.entries.filter(
    (entry) => entry.isPinned || timetable.ratedIds.includes(entry.id) || (from && hasBegun(entry, from)),
  );
}
