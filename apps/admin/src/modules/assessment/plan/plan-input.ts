import type { Language } from '@postern/contract/common';
import {
  MAX_INDICATOR_LENGTH,
  MAX_INDICATORS,
  type Plan,
  planContent,
  type SavePlanInput,
} from '@postern/contract/plan';
import { type ZodType, z } from 'zod';
import type { KeyOf } from './exercise-keys.ts';
import { type CompetencyValues, hasText, LANGUAGES, type PlanValues } from './plan-values.ts';
import { useTexts } from './texts.ts';

type Indicators = Plan['competencies'][number]['indicators'];

const t = useTexts.translate;

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.replace(/\s+/g, ' ').trim());
}

const indicatorLines = z.string().refine(
  (text) => {
    const lines = linesOf(text).filter(Boolean);
    return lines.length <= MAX_INDICATORS && lines.every(({ length }) => length <= MAX_INDICATOR_LENGTH);
  },
  { error: () => t('indicatorLimits', { lines: MAX_INDICATORS, length: MAX_INDICATOR_LENGTH }) },
);

const { exercises, competencies, scale } = planContent.shape;
const translation = z.object({ indicators: indicatorLines });

export const planValuesSchema: ZodType = z
  .object({
    exercises: z.array(exercises.element.safeExtend({ key: z.string() })).min(1),
    competencies: z.array(
      competencies.element.pick({ name: true, weight: true }).extend({
        ratedIn: z.array(z.string()),
        target: z.union([z.number(), z.literal('')]),
        indicators: indicatorLines,
        en: translation,
        de: translation,
      }),
    ),
    scale,
  })
  .superRefine((values, context) => {
    const levels = values.scale.length;
    for (const [at, { target, ratedIn }] of values.competencies.entries()) {
      // After a conflict, ticks may be left for exercises that are gone.
      if (!values.exercises.some(({ key }) => ratedIn.includes(key)))
        context.addIssue({
          code: 'custom',
          path: ['competencies', at, 'ratedIn'],
          message: t('ratedNowhere'),
        });
      if (target === '' || (target >= 1 && target <= levels)) continue;
      const path = ['competencies', at, 'target'];
      context.addIssue({ code: 'custom', path, message: t('targetOffScale', { levels }) });
    }
  });

function translationsOf<Texts extends object>(
  of: (language: Language) => Texts,
): Partial<Record<Language, Texts>> {
  return Object.fromEntries(LANGUAGES.filter((one) => hasText(of(one))).map((one) => [one, of(one)]));
}

/** Ticks refer to ids. A line keeps the id of its wording or, if lines were only reworded, of its place. */
function indicatorsOf(
  values: CompetencyValues,
  saved: Indicators,
): SavePlanInput['competencies'][number]['indicators'] {
  const lines = linesOf(values.indicators)
    .map((text, at) => ({
      text,
      translations: translationsOf((language) => ({ text: linesOf(values[language].indicators)[at] ?? '' })),
    }))
    .filter(({ text }, at, all) => text && all.findIndex((other) => other.text === text) === at);
  return lines.map((line, at) => {
    const atPlace = lines.length === saved.length ? saved[at] : undefined;
    const reworded = lines.some(({ text }) => text === atPlace?.text) ? undefined : atPlace;
    return { ...line, id: (saved.find(({ text }) => text === line.text) ?? reworded)?.id };
  });
}

export function inputOf(
  values: PlanValues,
  saved: Plan | null,
  keyOf: KeyOf,
): Omit<SavePlanInput, 'engagementId' | 'version'> {
  return {
    step: values.halfPoints ? 0.5 : 1,
    scale: values.scale.map((level) => ({
      label: level.label,
      description: level.description,
      translations: translationsOf((language) => level[language]),
    })),
    formerValues: values.scale.map(({ key }) => Number(key) || null),
    exercises: values.exercises.map((exercise) => ({
      ...exercises.element.parse(exercise),
      id: saved?.exercises.find(({ id }) => keyOf(id) === exercise.key)?.id,
      translations: translationsOf((language) => exercise[language]),
    })),
    competencies: values.competencies.map((competency) => {
      const { key, name, description, weight, target, ratedIn } = competency;
      const stored = saved?.competencies.find(({ id }) => id === key);
      return {
        id: stored?.id,
        name,
        description,
        weight: Number(weight),
        target: target === '' ? null : Number(target),
        indicators: indicatorsOf(competency, stored?.indicators ?? []),
        ratedIn: values.exercises.flatMap((exercise, at) => (ratedIn.includes(exercise.key) ? at : [])),
        translations: translationsOf((language) => ({
          name: competency[language].name,
          description: competency[language].description,
        })),
      };
    }),
  };
}
