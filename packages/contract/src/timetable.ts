import { z } from 'zod';
import { engagementRef, id, language, line, name, readVersion, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_DAYS = 10;
export const MAX_ROOMS = 40;
export const MAX_BREAKS = 6;
export const MAX_ENTRIES = 1000;
export const MAX_PLANNED_CANDIDATES = 48;
export const MAX_PLANNED_ASSESSORS = 24;
export const MAX_PLANNED_EXERCISES = 12;

export const timetableFailures = defineFailures({
  no_timetable: ['CONFLICT', 'Enter the days and rooms first.'],
  timetable_too_large: [
    'CONFLICT',
    `A timetable is proposed for up to ${MAX_PLANNED_CANDIDATES} candidates, ${MAX_PLANNED_ASSESSORS} assessors and ${MAX_PLANNED_EXERCISES} exercises, and holds ${MAX_ENTRIES} entries.`,
  ],
  not_ready_to_plan: ['CONFLICT', 'A timetable needs at least one candidate and one exercise.'],
  timetable_running: ['CONFLICT', 'A timetable is already being worked out.'],
  not_in_timetable: ['CONFLICT', 'An entry, person, exercise or room that was named is not there any more.'],
});

const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a time such as 09:30');
/** As the workspace's clocks show it: `2027-03-01T09:30`. */
export const localTime = z
  .string()
  .regex(/^2\d{3}-.{5}T\d\d:\d\d$/, 'Must be a time such as 2027-03-01T09:30')
  .check(z.iso.datetime({ local: true, precision: -1 }));

function areDistinct(values: string[]): boolean {
  return new Set(values).size === values.length;
}

const hours = z
  .object({ start: clock, end: clock })
  .refine(({ start, end }) => start < end, { path: ['end'], message: 'Must be after the start' });

export const venue = z.object({
  days: z
    .array(hours.safeExtend({ date: z.iso.date().startsWith('2'), breaks: z.array(hours).max(MAX_BREAKS) }))
    .min(1)
    .max(MAX_DAYS)
    .refine((days) => areDistinct(days.map(({ date }) => date)), 'Names a day twice'),
  rooms: z
    .array(z.object({ id, name, fitsGroup: z.boolean() }))
    .min(1)
    .max(MAX_ROOMS)
    .refine((rooms) => areDistinct(rooms.map((room) => room.id)), 'Names a room twice'),
  /** Where candidates prepare, any number at once. May be empty. */
  preparationRoom: line(),
  /** What people and rooms are left between two exercises. */
  changeoverMinutes: z.int().min(0).max(60),
});

const ids = z.array(id).max(MAX_PLANNED_CANDIDATES).refine(areDistinct, 'Names someone twice');

/** Assessors are named by the id of their assignment. `start` is the exercise's, after any preparation. */
const sitting = z.object({
  exerciseId: id,
  start: localTime,
  roomId: id,
  candidateIds: ids,
  assessorIds: ids,
});
export const entry = sitting.extend({ id, isPinned: z.boolean() });

const absence = z
  .object({ from: localTime.nullable(), until: localTime.nullable() })
  .refine(({ from, until }) => !from || !until || from < until, {
    path: ['until'],
    message: 'Must be after the start',
  });

export const timetableChange = engagementRef.extend({ version: readVersion });
export const saveVenueInput = timetableChange.extend(venue.shape);
export const saveEntryInput = timetableChange.extend({
  ...sitting.shape,
  /** Left out, an entry is added. */
  entryId: id.optional(),
  candidateIds: ids.min(1),
  isPinned: z.boolean(),
});
export const removeEntryInput = timetableChange.extend({ entryId: id });
export const savePersonInput = timetableChange.extend({
  /** A candidate's id or an assignment's. */
  personId: id,
  absences: z.array(absence).max(MAX_DAYS),
  /** For an assessor: the candidates they know. */
  knows: ids.optional(),
});
/** Pinned and rated entries stay, and with `from` so does whatever has begun by then. */
export const proposeInput = timetableChange.extend({ from: localTime.optional() });
/** Without `personId`, of everybody who has an entry. */
export const sheetsInput = engagementRef.extend({ personId: id.optional() });
export const timetableVersion = z.object({ version: z.int() });

/** Each would be enough by itself. */
const remedy = z.object({
  kind: z.enum(['rooms', 'group_room', 'assessors', 'minutes', 'days']),
  /** How many more. Minutes are added at the end of the last day. */
  more: z.int(),
});

export const outcome = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('proposed') }),
  z.object({ kind: z.literal('lacking'), remedies: z.array(remedy) }),
  /** Too few assessors who are there and do not know these candidates. */
  z.object({ kind: z.literal('unobservable'), exerciseId: id, candidateIds: z.array(id), more: z.int() }),
  /** With its preparation, it is longer than any stretch between breaks. */
  z.object({ kind: z.literal('too_long'), exerciseId: id }),
  z.object({ kind: z.enum(['outdated', 'failed']) }),
]);

const person = z.object({ id: z.string(), name: z.string(), absences: z.array(absence) });

export const timetable = z.object({
  version: z.int(),
  timeZone: z.string(),
  /** Null until days and rooms have been entered. */
  venue: venue.nullable(),
  exercises: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      kind: z.enum(['alone', 'group', 'unobserved']),
      minutes: z.int(),
      preparationMinutes: z.int(),
      assessorCount: z.int(),
      groupSize: z.int(),
    }),
  ),
  candidates: z.array(person),
  assessors: z.array(person.extend({ knows: z.array(z.string()), leavesAt: z.string() })),
  entries: z.array(entry),
  /** Of the entries in which one of their assessors has begun to rate. */
  ratedIds: z.array(z.string()),
  /** In percent, while a proposal is being worked out. */
  progress: z.int().nullable(),
  outcome: outcome.nullable(),
});

/** Names nobody. */
export const candidateEntry = z.object({
  id: z.string(),
  exerciseId: z.string(),
  exercise: z.string(),
  room: z.string(),
  preparationRoom: z.string(),
  /** Null if there is nothing to prepare, and for assessors. */
  preparesAt: timestamp.nullable(),
  startsAt: timestamp,
  endsAt: timestamp,
});
export const assessorEntry = candidateEntry.extend({
  candidates: z.array(z.object({ id: z.string(), name: z.string() })),
});
/** One person's timetable, in their language. A candidate's names nobody else. */
export const personalSheet = z.object({
  personId: z.string(),
  name: z.string(),
  title: z.string(),
  language,
  entries: z.array(assessorEntry),
});

export type PersonalSheet = z.input<typeof personalSheet>;
export type TimetableChange = z.infer<typeof timetableChange>;
export type Venue = z.infer<typeof venue>;
export type Entry = z.infer<typeof entry>;
export type Sitting = z.infer<typeof sitting>;
export type Absence = z.infer<typeof absence>;
export type Remedy = z.infer<typeof remedy>;
export type Outcome = z.infer<typeof outcome>;
export type Timetable = z.infer<typeof timetable>;
export type TimedExercise = Timetable['exercises'][number];
export type CandidateEntry = z.input<typeof candidateEntry>;
export type AssessorEntry = z.input<typeof assessorEntry>;
export type SaveVenueInput = z.infer<typeof saveVenueInput>;
export type SaveEntryInput = z.infer<typeof saveEntryInput>;
export type RemoveEntryInput = z.infer<typeof removeEntryInput>;
export type SavePersonInput = z.infer<typeof savePersonInput>;
export type ProposeInput = z.infer<typeof proposeInput>;
