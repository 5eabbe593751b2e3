import type { Absence, TimedExercise, Venue } from './timetable.ts';

export const DAY_MINUTES: number = 24 * 60;
const MINUTE_MS = 60_000;

/** In minutes on the workspace's clocks since 1970. The end is not part of it. */
export interface Span {
  from: number;
  until: number;
}

export function toMinutes(localTime: string): number {
  return Date.parse(`${localTime}Z`) / MINUTE_MS;
}

export function toLocalTime(minutes: number): string {
  return new Date(minutes * MINUTE_MS).toISOString().slice(0, 16);
}

export function overlap(one: Span, other: Span): boolean {
  return one.from < other.until && other.from < one.until;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.until <= outer.until;
}

export function hoursOn(date: string, { start, end }: { start: string; end: string }): Span {
  return { from: toMinutes(`${date}T${start}`), until: toMinutes(`${date}T${end}`) };
}

/** What is left of the spans without the gaps. */
export function without(spans: Span[], gaps: Span[]): Span[] {
  return gaps.reduce(
    (left, gap) =>
      left
        .flatMap(({ from, until }) => [
          { from, until: Math.min(until, gap.from) },
          { from: Math.max(from, gap.until), until },
        ])
        .filter(({ from, until }) => from < until),
    spans,
  );
}

/** The stretches between breaks, in order. */
export function workingSpans({ days }: Pick<Venue, 'days'>): Span[] {
  return days
    .flatMap((day) =>
      without(
        [hoursOn(day.date, day)],
        day.breaks.map((pause) => hoursOn(day.date, pause)),
      ),
    )
    .sort((one, other) => one.from - other.from);
}

/** An assessor is also away once their assignment has ended. */
export function awaySpans({ absences, leavesAt }: { absences: Absence[]; leavesAt?: string }): Span[] {
  return [...absences, ...(leavesAt ? [{ from: leavesAt, until: null }] : [])].map(({ from, until }) => ({
    from: from ? toMinutes(from) : -Infinity,
    until: until ? toMinutes(until) : Infinity,
  }));
}

/** How long a sitting takes its room and its assessors. */
export function sittingSpan({ minutes }: TimedExercise, start: number): Span {
  return { from: start, until: start + minutes };
}

/** How long it takes its candidates, who prepare directly before. */
export function candidateSpan({ minutes, preparationMinutes }: TimedExercise, start: number): Span {
  return { from: start - preparationMinutes, until: start + minutes };
}

export function assessorsNeeded({ kind, assessorCount }: TimedExercise): number {
  return kind === 'unobserved' ? 0 : assessorCount;
}

export function seatsOf({ kind, groupSize }: TimedExercise): number {
  return kind === 'alone' ? 1 : groupSize;
}

/** Working time that lies between a person's spans of one day. */
export function waitingMinutes(spans: Span[], working: Span[]): number {
  const sorted = spans.toSorted((one, other) => one.from - other.from);
  let minutes = 0;
  for (const [at, { from }] of sorted.entries()) {
    const since = sorted[at - 1]?.until;
    if (since === undefined || Math.floor(since / DAY_MINUTES) !== Math.floor(from / DAY_MINUTES)) continue;
    for (const span of working)
      minutes += Math.max(0, Math.min(from, span.until) - Math.max(since, span.from));
  }
  return minutes;
}

/** False for someone who is away from the start and for good, such as a moderator who only chairs. */
export function takesPart({ absences }: { absences: Absence[] }): boolean {
  return absences.every(({ from, until }) => from || until);
}
