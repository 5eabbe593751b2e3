import { z } from 'zod';
import { engagementRef, id, line, name, paragraphs } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_COMPETENCIES = 30;
export const MAX_EXERCISES = 15;
export const MIN_SCALE_LEVELS = 2;
export const MAX_SCALE_LEVELS = 10;
export const MAX_DESCRIPTION_LENGTH = 1000;
export const MAX_LABEL_LENGTH = 60;

export const planFailures = defineFailures({
  no_plan: ['CONFLICT', 'The engagement has no plan yet.'],
  plan_exists: ['CONFLICT', 'This engagement already has a plan.'],
  plan_changed: ['CONFLICT', 'Somebody has changed the plan in the meantime.'],
  plan_part_rated: ['CONFLICT', 'A part of the plan that already has ratings cannot be removed.'],
  scale_in_use: [
    'CONFLICT',
    'Scores have been given, so levels can be reworded, but not added, removed or moved.',
  ],
  plan_reopens_results: ['CONFLICT', 'A new competency leaves agreed results incomplete.'],
  off_scale: ['BAD_REQUEST', 'The score is not on the rating scale.'],
});

const description = paragraphs(MAX_DESCRIPTION_LENGTH).default('');

const level = z.object({ label: line(MAX_LABEL_LENGTH).min(1), description });

/** Lowest first. A level's score is its position, counted from 1. */
export const scale = z.array(level).min(MIN_SCALE_LEVELS).max(MAX_SCALE_LEVELS);

export const plan = z.object({
  version: z.int(),
  scale: z.array(z.object({ value: z.int(), label: z.string(), description: z.string() })),
  competencies: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })),
  exercises: z.array(z.object({ id: z.string(), name: z.string() })),
  /** The pairs that are rated. */
  cells: z.array(z.object({ id: z.string(), competencyId: z.string(), exerciseId: z.string() })),
});

export const planSource = z.object({ id: z.string(), title: z.string(), companyName: z.string() });

function hasUniqueIds(parts: { id?: string }[]): boolean {
  const ids = parts.flatMap((part) => part.id ?? []);
  return new Set(ids).size === ids.length;
}

/** Parts with an id are kept, those without are new, and those left out are removed. */
export const savePlanInput = engagementRef
  .extend({
    /** The version that was edited; 0 for the first plan. */
    version: z.int().min(0),
    scale,
    /** For each level of `scale`, the score that it had in the edited version, or null if it is new. */
    formerValues: z.array(z.int().nullable()).max(MAX_SCALE_LEVELS).optional(),
    /** How many agreed results the caller accepts to leave incomplete. With more, the refusal names them. */
    reopens: z.int().min(0).optional(),
    exercises: z
      .array(z.object({ id: id.optional(), name }))
      .min(1)
      .max(MAX_EXERCISES)
      .refine(hasUniqueIds, 'Names an exercise twice'),
    competencies: z
      .array(
        z.object({
          id: id.optional(),
          name,
          description,
          /** Positions in `exercises`, counted from 0. */
          ratedIn: z.array(z.int().min(0)).min(1).max(MAX_EXERCISES),
        }),
      )
      .min(1)
      .max(MAX_COMPETENCIES)
      .refine(hasUniqueIds, 'Names a competency twice'),
  })
  .refine(
    ({ competencies, exercises }) =>
      competencies.every(({ ratedIn }) => ratedIn.every((position) => position < exercises.length)),
    { path: ['competencies'], error: 'Refers to an exercise that is not in the list' },
  );

export const copyPlanInput = engagementRef.extend({ sourceEngagementId: id });

/** A score, "not observed", or null while it is undecided. */
export const mark = z.union([z.int().min(1).max(MAX_SCALE_LEVELS), z.literal('not_observed')]).nullable();

export type Mark = z.infer<typeof mark>;
export type Plan = z.infer<typeof plan>;
export type PlanSource = z.infer<typeof planSource>;
export type SavePlanInput = z.infer<typeof savePlanInput>;
export type CopyPlanInput = z.infer<typeof copyPlanInput>;
