import type { Entry, TimedExercise, Timetable, Venue } from '@postern/contract/timetable';
import {
  awaySpans,
  candidateSpan,
  overlap,
  type Span,
  sittingSpan,
  toMinutes,
  without,
  workingSpans,
} from '@postern/contract/timetable-time';

/** Exercises start on these minutes of the clock. */
export const STEP_MINUTES = 5;

export interface Problem extends Pick<Timetable, 'exercises' | 'candidates' | 'assessors'> {
  venue: Venue;
  /** These stay as they are. */
  kept: Entry[];
  /** In a replanning: nothing begins before this time. */
  from?: string;
  /** In a replanning: the entries that are replaced, which people have already been told. */
  former: Entry[];
}

/** A sitting that needs a time, a room and assessors. */
export interface Task {
  exercise: TimedExercise;
  candidateIds: string[];
  /** Those that hours, breaks and the candidates' own time allow, in order. */
  starts: number[];
  /** Those who know none of the candidates. */
  assessorIds: string[];
  /** Those that are large enough, small ones first. */
  roomIds: string[];
  former?: { start: number; roomId: string; assessorIds: string[] };
}

export interface Placed {
  task: Task;
  start: number;
  roomId: string;
  assessorIds: string[];
}

/** What kept entries and absences leave of the days. People and rooms are alike here: each has an id. */
export interface Frame {
  problem: Problem;
  working: Span[];
  /** By id: the kept entries. */
  booked: Map<string, Span[]>;
  /** The stretches in which new sittings may lie. */
  freeSpans(id: string): Span[];
  isFree(id: string, span: Span): boolean;
  /** The span together with the changeover after it. No two of these may overlap. */
  padded(span: Span): Span;
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Whom and what a sitting takes, and for how long. */
export function usesOf(
  exercise: TimedExercise,
  candidateIds: string[],
  { start, roomId, assessorIds }: Omit<Placed, 'task'>,
): [id: string, span: Span][] {
  return [
    ...candidateIds.map((id): [string, Span] => [id, candidateSpan(exercise, start)]),
    ...[roomId, ...assessorIds].map((id): [string, Span] => [id, sittingSpan(exercise, start)]),
  ];
}

export function frameOf(problem: Problem): Frame {
  const { venue, exercises, kept, from } = problem;
  const gap = venue.changeoverMinutes;
  const working = workingSpans(venue);
  const booked = new Map<string, Span[]>();
  for (const entry of kept) {
    const exercise = exercises.find(({ id }) => id === entry.exerciseId);
    if (!exercise) continue;
    for (const [id, span] of usesOf(exercise, entry.candidateIds, {
      ...entry,
      start: toMinutes(entry.start),
    }))
      append(booked, id, span);
  }
  const open = without(working, from ? [{ from: -Infinity, until: toMinutes(from) }] : []);
  const free = new Map(
    [...problem.candidates, ...problem.assessors, ...venue.rooms].map((one) => {
      const taken = (booked.get(one.id) ?? []).map((span) => ({
        from: span.from - gap,
        until: span.until + gap,
      }));
      return [one.id, without(open, [...taken, ...('absences' in one ? awaySpans(one) : [])])];
    }),
  );
  const freeSpans = (id: string): Span[] => free.get(id) ?? [];
  return {
    problem,
    working,
    booked,
    freeSpans,
    isFree: (id, span) => freeSpans(id).some(({ from, until }) => from <= span.from && span.until <= until),
    padded: ({ from, until }) => ({ from, until: until + gap }),
  };
}

/** The starts at which the exercise and its preparation lie within the hours, and all these candidates are free. */
export function startsFor(frame: Frame, exercise: TimedExercise, candidateIds: string[]): number[] {
  const starts: number[] = [];
  for (const { from, until } of frame.working) {
    const first = Math.ceil((from + exercise.preparationMinutes) / STEP_MINUTES) * STEP_MINUTES;
    for (let start = first; start + exercise.minutes <= until; start += STEP_MINUTES) {
      if (candidateIds.every((id) => frame.isFree(id, candidateSpan(exercise, start)))) starts.push(start);
    }
  }
  return starts;
}

/** The largest sets of items that all overlap at some moment. */
export function concurrent<Item extends { span: Span }>(items: Item[]): Item[][] {
  const sets: Item[][] = [];
  let running: Item[] = [];
  for (const item of items.toSorted((one, other) => one.span.from - other.span.from)) {
    const lasting = running.filter(({ span }) => overlap(span, item.span));
    if (lasting.length < running.length) sets.push(running);
    running = lasting;
    running.push(item);
  }
  return running.length > 0 ? [...sets, running] : sets;
}
