import { createHash } from 'node:crypto';
import type { TimedExercise } from '@postern/contract/timetable';
import type { Problem } from './problem.ts';

const exercise = (
  name: string,
  kind: TimedExercise['kind'],
  minutes: number,
  preparationMinutes: number,
) => ({
  ...{ id: name, name, kind, minutes, preparationMinutes },
  ...{ assessorCount: 2, groupSize: 4 },
});

export const EXERCISES = [
  exercise('Interview', 'alone', 45, 0),
  exercise('Presentation', 'alone', 20, 30),
  exercise('Role play', 'alone', 20, 15),
  exercise('Group discussion', 'group', 45, 10),
  exercise('In-tray', 'unobserved', 60, 0),
];

export const day = (date: string, end = '17:00') => ({
  date,
  start: '09:00',
  end,
  breaks: [{ start: '12:30', end: '13:30' }],
});

/** Two days and five exercises. Half of the assessors are the client's managers, who each know a candidate. */
export function centre(candidates: number, assessors: number, rooms: number): Problem {
  const some = (prefix: string, length: number) =>
    Array.from({ length }, (_, at) => ({ id: `${prefix}${at}`, name: `${prefix}${at}` }));
  return {
    exercises: EXERCISES,
    candidates: some('c', candidates).map((one) => ({ ...one, absences: [] })),
    assessors: some('a', assessors).map((one, at) => ({
      ...one,
      absences: [],
      knows: at % 2 ? [`c${(at * 2) % candidates}`] : [],
      leavesAt: '2099-01-01T00:00',
    })),
    venue: {
      days: [day('2027-03-01'), day('2027-03-02')],
      rooms: some('r', rooms).map((one, at) => ({ ...one, fitsGroup: at < rooms / 2 })),
      preparationRoom: 'Library',
      changeoverMinutes: 5,
    },
    kept: [],
    former: [],
  };
}

/** A small centre with odd lengths, latecomers and acquaintances. The same seed gives the same one. */
export function seededCentre(seed: number): Problem {
  let draws = 0;
  const upTo = (most: number) =>
    createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt16BE() % (most + 1);
  const problem = centre(3 + upTo(4), 4 + upTo(2), 2 + upTo(2));
  const { candidates, assessors, venue } = problem;
  problem.exercises = EXERCISES.slice(upTo(2)).map((one) => ({
    ...one,
    ...{ minutes: 15 + upTo(45), preparationMinutes: upTo(1) * upTo(30) },
    ...{ assessorCount: 1 + upTo(1), groupSize: 2 + upTo(3) },
  }));
  venue.changeoverMinutes = upTo(12);
  venue.days[0]!.breaks.push({ start: '10:40', end: `10:5${upTo(9)}` });
  venue.days.splice(1 + upTo(1));
  candidates[upTo(2)]!.absences = [{ from: null, until: `2027-03-01T1${upTo(3)}:10` }];
  assessors[upTo(3)]!.absences = [{ from: `2027-03-01T1${upTo(4)}:00`, until: '2027-03-01T15:20' }];
  assessors[upTo(3)]!.knows.push(candidates[upTo(2)]!.id);
  return problem;
}
