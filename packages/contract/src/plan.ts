import { z } from 'zod';
import { engagementRef, id, line, name, paragraphs } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_COMPETENCIES = 30;
export const MAX_EXERCISES = 15;
export const MIN_SCALE_LEVELS = 2;
export const MAX_SCALE_LEVELS = 10;
export const MAX_DESCRIPTION_LENGTH = 1000;
export const MAX_LABEL_LENGTH = 60;
export const MAX_INSTRUCTIONS_LENGTH = 5000;
export const MAX_INDICATORS = 12;
export const MAX_INDICATOR_LENGTH = 200;
export const MAX_WEIGHT = 100;
export const MAX_EXERCISE_MINUTES = 480;
export const MAX_ASSESSORS_PER_EXERCISE = 12;
export const MAX_GROUP_SIZE = 24;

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
  half_points_in_use: ['CONFLICT', 'Half points have been given, so they cannot be turned off.'],
  off_scale: ['BAD_REQUEST', 'The score is not on the rating scale.'],
});

const description = paragraphs(MAX_DESCRIPTION_LENGTH).default('');
const instructions = paragraphs(MAX_INSTRUCTIONS_LENGTH);

/** A part's texts in further languages. `planIn` picks from them; an empty one counts as not given. */
function translationsOf<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Record<'en' | 'de', z.ZodOptional<z.ZodObject<Shape>>>> {
  return z.object({ en: z.object(shape).optional(), de: z.object(shape).optional() });
}

const levelTranslations = translationsOf({ label: line(MAX_LABEL_LENGTH), description });
const competencyTranslations = translationsOf({ name: line(), description });
const exerciseTranslations = translationsOf({ name: line(), instructions: instructions.default('') });
const indicatorTranslations = translationsOf({ text: line(MAX_INDICATOR_LENGTH) });

const level = z.object({
  label: line(MAX_LABEL_LENGTH).min(1),
  description,
  translations: levelTranslations.optional(),
});

/** Lowest first. A level's score is its position, counted from 1. */
export const scale = z.array(level).min(MIN_SCALE_LEVELS).max(MAX_SCALE_LEVELS);

/** Whole or half points. */
const step = z.literal([1, 0.5]);

export const exerciseKind = z.enum(['alone', 'group', 'unobserved']);

export const plan = z.object({
  version: z.int(),
  step,
  scale: z.array(
    z.object({ value: z.int(), label: z.string(), description: z.string(), translations: levelTranslations }),
  ),
  competencies: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      weight: z.number(),
      target: z.number().nullable(),
      /** Behaviours that assessors tick. No report shows them. */
      indicators: z.array(
        z.object({ id: z.string(), text: z.string(), translations: indicatorTranslations }),
      ),
      translations: competencyTranslations,
    }),
  ),
  exercises: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      kind: exerciseKind,
      minutes: z.int(),
      preparationMinutes: z.int(),
      /** How many observe it, unless it is unobserved. */
      assessorCount: z.int(),
      /** The most candidates in one group, if it is done in groups. */
      groupSize: z.int(),
      /** For assessors only. */
      instructions: z.string(),
      translations: exerciseTranslations,
    }),
  ),
  /** The pairs that are rated. */
  cells: z.array(z.object({ id: z.string(), competencyId: z.string(), exerciseId: z.string() })),
});

export const planSource = z.object({ id: z.string(), title: z.string(), companyName: z.string() });

function hasUniqueIds(parts: { id?: string }[]): boolean {
  const ids = parts.flatMap((part) => part.id ?? []);
  return new Set(ids).size === ids.length;
}

const exerciseInput = z.object({
  id: id.optional(),
  name,
  kind: exerciseKind.optional(),
  minutes: z.int().min(5).max(MAX_EXERCISE_MINUTES).optional(),
  preparationMinutes: z.int().min(0).max(MAX_EXERCISE_MINUTES).optional(),
  assessorCount: z.int().min(1).max(MAX_ASSESSORS_PER_EXERCISE).optional(),
  groupSize: z.int().min(2).max(MAX_GROUP_SIZE).optional(),
  instructions: instructions.optional(),
  translations: exerciseTranslations.optional(),
});

const indicatorInput = z.object({
  id: id.optional(),
  text: line(MAX_INDICATOR_LENGTH).min(1),
  translations: indicatorTranslations.optional(),
});

const competencyInput = z.object({
  id: id.optional(),
  name,
  description,
  /** Positions in `exercises`, counted from 0. */
  ratedIn: z.array(z.int().min(0)).min(1).max(MAX_EXERCISES),
  weight: z.number().positive().max(MAX_WEIGHT).optional(),
  target: z.number().min(1).max(MAX_SCALE_LEVELS).nullish(),
  indicators: z
    .array(indicatorInput)
    .max(MAX_INDICATORS)
    .refine(hasUniqueIds, 'Names an indicator twice')
    .optional(),
  translations: competencyTranslations.optional(),
});

/** A plan apart from any engagement, as a template keeps it. */
export const planContent = z.object({
  scale,
  step: step.optional(),
  exercises: z.array(exerciseInput).min(1).max(MAX_EXERCISES).refine(hasUniqueIds, 'Names an exercise twice'),
  competencies: z
    .array(competencyInput)
    .min(1)
    .max(MAX_COMPETENCIES)
    .refine(hasUniqueIds, 'Names a competency twice'),
});

/**
 * Parts with an id are kept, those without are new, and those left out are removed.
 * An optional field that is left out stays as it is.
 */
export const savePlanInput = engagementRef
  .extend({
    /** The version that was edited; 0 for the first plan. */
    version: z.int().min(0),
    /** For each level of `scale`, the score that it had in the edited version, or null if it is new. */
    formerValues: z.array(z.int().nullable()).max(MAX_SCALE_LEVELS).optional(),
    /** How many agreed results the caller accepts to leave incomplete. With more, the refusal names them. */
    reopens: z.int().min(0).optional(),
    ...planContent.shape,
  })
  .refine(({ competencies, scale }) => competencies.every(({ target }) => (target ?? 1) <= scale.length), {
    path: ['competencies'],
    error: 'A target lies above the scale',
  })
  .refine(
    ({ competencies, exercises }) =>
      competencies.every(({ ratedIn }) => ratedIn.every((position) => position < exercises.length)),
    { path: ['competencies'], error: 'Refers to an exercise that is not in the list' },
  );

export const copyPlanInput = engagementRef.extend({ sourceEngagementId: id });

/** A score, "not observed", or null while it is undecided. */
export const mark = z
  .union([z.number().min(1).max(MAX_SCALE_LEVELS).multipleOf(0.5), z.literal('not_observed')])
  .nullable();

export type Mark = z.infer<typeof mark>;
export type Plan = z.infer<typeof plan>;
export type PlanContent = z.infer<typeof planContent>;
export type ExerciseKind = z.infer<typeof exerciseKind>;
export type PlanSource = z.infer<typeof planSource>;
export type SavePlanInput = z.infer<typeof savePlanInput>;
export type CopyPlanInput = z.infer<typeof copyPlanInput>;
