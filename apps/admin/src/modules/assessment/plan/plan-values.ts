import { randomId } from '@mantine/hooks';
import { name } from '@postern/contract/common';
import { type Plan, type SavePlanInput, scale } from '@postern/contract/plan';
import { type ZodType, z } from 'zod';
import { useTexts } from './texts.ts';

/** A `key` is the id of a saved part or the score of a saved level, or made up for a new one. `ratedIn` holds exercises' keys. */
export type PlanValues = {
  exercises: { key: string; name: string }[];
  competencies: { key: string; name: string; description: string; ratedIn: string[] }[];
  scale: { key: string; label: string; description: string }[];
};

const t = useTexts.translate;

export const planValuesSchema: ZodType = z.object({
  exercises: z.array(z.object({ name })),
  competencies: z.array(
    z.object({
      name,
      ratedIn: z.array(z.string()).refine((keys) => keys.length > 0, { error: () => t('ratedNowhere') }),
    }),
  ),
  scale,
});

export function newCompetency(exercises: PlanValues['exercises']): PlanValues['competencies'][number] {
  return { key: randomId(), name: '', description: '', ratedIn: exercises.map(({ key }) => key) };
}

function firstValues(): PlanValues {
  const exercises = [{ key: 'first-exercise', name: '' }];
  return {
    exercises,
    competencies: [{ ...newCompetency(exercises), key: 'first-competency' }],
    scale: ([1, 2, 3, 4, 5] as const).map((value) => ({
      key: String(value),
      label: t(`label${value}`),
      description: t(`description${value}`),
    })),
  };
}

export function valuesOf(plan: Plan | null): PlanValues {
  if (!plan) return firstValues();
  return {
    exercises: plan.exercises.map(({ id, name }) => ({ key: id, name })),
    competencies: plan.competencies.map(({ id, ...texts }) => ({
      key: id,
      ...texts,
      ratedIn: plan.cells.filter((cell) => cell.competencyId === id).map((cell) => cell.exerciseId),
    })),
    scale: plan.scale.map(({ value, label, description }) => ({ key: String(value), label, description })),
  };
}

export function inputOf(
  values: PlanValues,
  saved: Plan | null,
): Omit<SavePlanInput, 'engagementId' | 'version'> {
  const savedParts = saved ? [...saved.exercises, ...saved.competencies] : [];
  const idOf = (key: string): string | undefined => savedParts.find(({ id }) => id === key)?.id;
  return {
    scale: values.scale,
    formerValues: values.scale.map(({ key }) => Number(key) || null),
    exercises: values.exercises.map(({ key, name }) => ({ id: idOf(key), name })),
    competencies: values.competencies.map(({ key, ratedIn, ...texts }) => ({
      id: idOf(key),
      ...texts,
      ratedIn: values.exercises.flatMap((exercise, at) => (ratedIn.includes(exercise.key) ? at : [])),
    })),
  };
}
