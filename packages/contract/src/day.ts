import { z } from 'zod';
import { candidateRef, id, paragraphs, timestamp } from './common.ts';
import { plan } from './plan.ts';
import { rating } from './ratings.ts';

export const MAX_NOTEPAD_LENGTH = 20_000;
/** Without a timetable an assessor gets every candidate, up to this many. */
export const MAX_DAY_CANDIDATES = 500;

/** One sitting of an exercise. Without a timetable there is one for each exercise, with no time and no room. */
export const daySlot = z.object({
  id: z.string(),
  exerciseId: z.string(),
  startsAt: timestamp.nullable(),
  endsAt: timestamp.nullable(),
  room: z.string(),
  candidateIds: z.array(z.string()),
});

/** What the assessor has on one candidate in one exercise. */
export const exerciseSheet = z.object({
  candidateId: z.string(),
  exerciseId: z.string(),
  isSubmitted: z.boolean(),
  ratings: z.array(rating),
  notepad: z.object({ text: z.string(), version: z.int() }),
});

export const day = z.object({
  title: z.string(),
  companyName: z.string(),
  timeZone: z.string(),
  isModerator: z.boolean(),
  hasTimetable: z.boolean(),
  plan: plan.nullable(),
  slots: z.array(daySlot),
  candidates: z.array(
    z.object({ id: z.string(), name: z.string(), isAgreed: z.boolean(), hasAbstained: z.boolean() }),
  ),
  /** Only those that have been begun. */
  sheets: z.array(exerciseSheet),
});

export const saveNotepadInput = candidateRef.extend({
  exerciseId: id,
  text: paragraphs(MAX_NOTEPAD_LENGTH),
  /** The version that was edited; 0 for an empty notepad. */
  version: z.int().min(0),
});

export type Day = z.infer<typeof day>;
export type DaySlot = z.infer<typeof daySlot>;
export type ExerciseSheet = z.infer<typeof exerciseSheet>;
export type SaveNotepadInput = z.infer<typeof saveNotepadInput>;
