import { MAX_DAYS, type Remedy } from '@postern/contract/timetable';
import { DAY_MINUTES, toLocalTime, toMinutes } from '@postern/contract/timetable-time';
import { type Problem, STEP_MINUTES } from './problem.ts';

const MOST_ADDED = 8;
const LATEST_END = '22:00';

/** The centre as it would be if staff followed the remedy. */
export function withRemedy(problem: Problem, { kind, more }: Remedy): Problem {
  const { venue, assessors } = problem;
  const added = Array.from({ length: more }, (_, at) => ({ id: `added ${kind} ${at}`, name: kind }));
  const days = venue.days.toSorted((one, other) => one.date.localeCompare(other.date));
  const later = (time: string, minutes: number): string => toLocalTime(toMinutes(time) + minutes);
  if (kind === 'assessors') {
    const strangers = added.map((one) => ({ ...one, absences: [], knows: [], leavesAt: '2999-01-01T00:00' }));
    return { ...problem, assessors: [...assessors, ...strangers] };
  }
  if (kind === 'rooms' || kind === 'group_room') {
    const rooms = added.map((one) => ({ ...one, fitsGroup: kind === 'group_room' }));
    return { ...problem, venue: { ...venue, rooms: [...venue.rooms, ...rooms] } };
  }
  const ending = days.slice(-1).flatMap((last) => {
    const end = `${last.date}T${last.end}`;
    if (kind === 'minutes') return { ...last, end: later(end, more).slice(11) };
    return [
      last,
      ...added.map((_, at) => ({ ...last, date: later(end, (at + 1) * DAY_MINUTES).slice(0, 10) })),
    ];
  });
  return { ...problem, venue: { ...venue, days: [...days.slice(0, -1), ...ending] } };
}

/** Each remedy has been tried: with it, `fits` holds. */
export function findRemedies(problem: Problem, fits: (problem: Problem) => boolean): Remedy[] {
  function least(kind: Remedy['kind'], most: number, unit: number = 1): Remedy | undefined {
    const helps = (count: number): boolean => fits(withRemedy(problem, { kind, more: count * unit }));
    let [tooFew, enough] = [0, Math.floor(most / unit)];
    if (enough < 1 || !helps(enough)) return undefined;
    while (enough - tooFew > 1) {
      const middle = Math.floor((tooFew + enough) / 2);
      if (helps(middle)) enough = middle;
      else tooFew = middle;
    }
    return { kind, more: enough * unit };
  }

  const { days } = problem.venue;
  const last = days.reduce((latest, day) => (day.date > latest.date ? day : latest));
  const evening = toMinutes(`${last.date}T${LATEST_END}`) - toMinutes(`${last.date}T${last.end}`);
  return [
    least('rooms', MOST_ADDED) ?? least('group_room', MOST_ADDED),
    least('assessors', MOST_ADDED),
    least('minutes', evening, STEP_MINUTES) ?? least('days', MAX_DAYS - days.length),
  ].flatMap((remedy) => remedy ?? []);
}
