import { z } from 'zod';
import { engagementRef, id } from './common.ts';
import { recommendation } from './consensus.ts';
import { mark, plan } from './plan.ts';

/** One candidate's line in the comparison. Until it is agreed, it shows the draft. */
export const standing = z.object({
  id: z.string(),
  name: z.string(),
  /** The caller has yet to submit their own ratings, so the line holds no score. */
  isHidden: z.boolean(),
  agreed: z.boolean(),
  /** In the order of the plan's competencies. */
  scores: z.array(mark),
  total: z.number().nullable(),
  gap: z.number().nullable(),
  recommendation: recommendation.nullable(),
  /** How many ratings arrived after the result was agreed. */
  lateRatings: z.int(),
});

export const washUp = z.object({
  workspaceId: z.string(),
  title: z.string(),
  plan: plan.nullable(),
  /** What the caller holds. Someone who leads may record results and move the others' screens. */
  caller: z.object({ leads: z.boolean(), isAssigned: z.boolean(), reads: z.boolean(), writes: z.boolean() }),
  /** Whom the panel is at. Null at the comparison, and while `isElsewhere`. */
  candidateId: z.string().nullable(),
  /** The panel is at a candidate who is not among the caller's. */
  isElsewhere: z.boolean(),
  /** For a plain assessor, only their own. */
  candidates: z.array(standing),
});

/** Null turns to the comparison. */
export const turnWashUpInput = engagementRef.extend({ candidateId: id.nullable() });

/** `count` is the number of ratings behind `value`, which is null without any. */
const figure = z.object({ value: z.number().nullable(), count: z.int() });

export const assessorFigures = z.object({
  userId: z.string(),
  name: z.string(),
  mean: figure,
  /** Their score less the mean of the colleagues who scored the same cell. Above 0 is milder. */
  leniency: figure,
  /** The share of those scores that lie within half a point of the colleagues' mean. */
  agreement: figure,
  /** Their score less the agreed score of its competency. */
  againstResult: figure,
});

export type Standing = z.infer<typeof standing>;
export type WashUp = z.infer<typeof washUp>;
export type TurnWashUpInput = z.infer<typeof turnWashUpInput>;
export type Figure = z.infer<typeof figure>;
export type AssessorFigures = z.infer<typeof assessorFigures>;
