import { z } from 'zod';
import { candidateRef, id, listOf, paragraphs } from './common.ts';
import { defineFailures } from './errors.ts';
import { MAX_INDICATORS, mark, plan } from './plan.ts';

export const MAX_EVIDENCE_LENGTH = 10_000;

export const ratingFailures = defineFailures({
  rating_changed: ['CONFLICT', 'This rating has been changed in another tab or on another device.'],
  ratings_locked: ['CONFLICT', 'Your ratings are closed. An admin can reopen them.'],
  rating_over: ['CONFLICT', 'The result has been agreed, so no further assessor can start rating.'],
  ratings_incomplete: ['CONFLICT', 'Some cells have neither a score nor “not observed”.'],
  ratings_hidden: [
    'FORBIDDEN',
    'Colleagues’ ratings show once you have submitted your own, or said that you do not rate this candidate.',
  ],
  cell_removed: ['CONFLICT', 'This cell is no longer part of the plan.'],
});

export const sheetState = z.enum(['not_started', 'draft', 'submitted', 'abstained']);

export const rating = z.object({
  cellId: z.string(),
  score: mark,
  evidence: z.string(),
  /** The ids of those that are ticked. */
  indicators: z.array(z.string()),
  version: z.int(),
});

export const ownSheet = z.object({
  plan: plan.nullable(),
  state: sheetState,
  agreed: z.boolean(),
  ratings: z.array(rating),
  /** Those that are closed, though the sheet may still be a draft. */
  submittedExerciseIds: z.array(z.string()),
});

export const saveRatingInput = candidateRef.extend({
  cellId: id,
  score: mark,
  evidence: paragraphs(MAX_EVIDENCE_LENGTH),
  /** Left out, the ticks stay as they are. */
  indicators: z.array(id).max(MAX_INDICATORS).optional(),
  /** Once the result is agreed, keeps the rating and marks it as late, in place of `rating_over`. */
  keepIfLate: z.boolean().optional(),
  /** The version that was edited; 0 for an empty cell. */
  version: z.int().min(0),
});
export const savedVersion = z.object({ version: z.int() });

export const submitRatingsInput = candidateRef.extend({
  /** Submits only this exercise. Doing so again changes nothing. */
  exerciseId: id.optional(),
  restNotObserved: z.boolean().default(false),
  /** How many open cells the assessor saw. With more, as after a change to the plan, nothing is submitted. */
  openCells: z.int().min(0).optional(),
});
export const reopenRatingsInput = candidateRef.extend({ userId: id });

export const assessor = z.object({ userId: z.string().nullable(), name: z.string(), state: sheetState });

/** Who has got how far with a candidate. It holds no score. */
export const progress = z.object({
  id: z.string(),
  name: z.string(),
  assessors: z.array(assessor),
  agreed: z.boolean(),
});
export const progressList = listOf(progress);

export type SheetState = z.infer<typeof sheetState>;
export type Rating = z.infer<typeof rating>;
export type OwnSheet = z.infer<typeof ownSheet>;
export type Assessor = z.infer<typeof assessor>;
export type Progress = z.infer<typeof progress>;
export type SaveRatingInput = z.infer<typeof saveRatingInput>;
export type SubmitRatingsInput = z.infer<typeof submitRatingsInput>;
export type ReopenRatingsInput = z.infer<typeof reopenRatingsInput>;
