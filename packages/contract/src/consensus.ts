import { z } from 'zod';
import { candidateRef, id, paragraphs, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';
import { MAX_COMPETENCIES, mark, plan } from './plan.ts';
import { assessor } from './ratings.ts';

export const MAX_SUMMARY_LENGTH = 20_000;
export const MAX_COMMENT_LENGTH = 2000;

export const consensusFailures = defineFailures({
  consensus_changed: ['CONFLICT', 'A colleague has saved this consensus in the meantime.'],
  consensus_incomplete: ['CONFLICT', 'Every competency needs a score or “not observed”.'],
});

/** People choose it. Postern never derives it from the scores. */
export const recommendation = z.enum(['recommended', 'with_reservations', 'not_recommended']);

export const original = z.object({
  exerciseId: z.string(),
  assessorName: z.string(),
  score: mark,
  evidence: z.string(),
  /** The ids of those that the assessor ticked. */
  indicators: z.array(z.string()),
  /** When it arrived, if the result had been agreed by then. */
  lateAt: timestamp.nullable(),
});

export const comparison = z.object({
  competencyId: z.string(),
  /** From submitted sheets only. */
  originals: z.array(original),
  /** Leaves out what was not observed. */
  mean: z.number().nullable(),
  disagreement: z.boolean(),
  /** The exercises in which assessors disagree. */
  disputed: z.array(z.string()),
  /** The exercises in which nobody has given a score. */
  gaps: z.array(z.string()),
  score: mark,
  comment: z.string(),
});

export const consensus = z.object({
  plan: plan.nullable(),
  assessors: z.array(assessor),
  /** Null while the caller's own ratings are outstanding, and without a plan. */
  result: z
    .object({
      version: z.int(),
      agreedAt: timestamp.nullable(),
      summary: z.string(),
      companySummary: z.string(),
      recommendation: recommendation.nullable(),
      /** The weighted mean of the scores, unrounded. `target` and `gap` are weighted alike. */
      total: z.number().nullable(),
      target: z.number().nullable(),
      gap: z.number().nullable(),
      competencies: z.array(comparison),
    })
    .nullable(),
});

export const saveConsensusInput = candidateRef.extend({
  /** The version that was edited; 0 for the first. */
  version: z.int().min(0),
  summary: paragraphs(MAX_SUMMARY_LENGTH),
  /** No candidate sees these two. Left out, they stay as they are. */
  companySummary: paragraphs(MAX_SUMMARY_LENGTH).optional(),
  recommendation: recommendation.nullish(),
  scores: z
    .array(z.object({ competencyId: id, score: mark, comment: paragraphs(MAX_COMMENT_LENGTH).default('') }))
    .max(MAX_COMPETENCIES),
  /** False keeps a draft a draft. What has been agreed stays agreed. */
  agree: z.boolean(),
});

export type Recommendation = z.infer<typeof recommendation>;
export type Original = z.input<typeof original>;
export type Comparison = z.input<typeof comparison>;
export type Consensus = z.input<typeof consensus>;
export type SaveConsensusInput = z.infer<typeof saveConsensusInput>;
