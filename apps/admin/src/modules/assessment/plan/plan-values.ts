import { randomId } from '@mantine/hooks';
import type { Language } from '@postern/contract/common';
import { DEFAULT_SCALE } from '@postern/contract/default-scale';
import type { ExerciseKind, Plan } from '@postern/contract/plan';
import type { KeyOf } from './exercise-keys.ts';

/** As `NumberField` gives it. */
type Typed = number | string;

/** `en` and `de` hold the translations of a row's texts, and are empty where there are none. */
type Translated<Texts> = Texts & Record<Language, Texts>;

export type ExerciseValues = Translated<{ name: string; instructions: string }> & {
  key: string;
  kind: ExerciseKind;
  minutes: Typed;
  preparationMinutes: Typed;
  assessorCount: Typed;
  groupSize: Typed;
};

/** `indicators` has one on each line, and `ratedIn` holds exercises' keys. */
export type CompetencyValues = Translated<{ name: string; description: string; indicators: string }> & {
  key: string;
  ratedIn: string[];
  weight: Typed;
  target: Typed;
};

export type LevelValues = Translated<{ label: string; description: string }> & { key: string };

/** A `key` is the id of a saved part or the score of a saved level, or made up for a new one. */
export type PlanValues = {
  exercises: ExerciseValues[];
  competencies: CompetencyValues[];
  scale: LevelValues[];
  halfPoints: boolean;
};

export const LANGUAGES: Language[] = ['en', 'de'];

function translated<Texts>(texts: Texts, of: (language: Language) => Texts): Translated<Texts> {
  return { ...texts, en: of('en'), de: of('de') };
}

function blank<Texts>(texts: Texts): Translated<Texts> {
  return translated(texts, () => ({ ...texts }));
}

const USUAL_TIMING = { kind: 'alone', minutes: 30, preparationMinutes: 0, assessorCount: 2 } as const;

export function newExercise(): ExerciseValues {
  return { key: randomId(), ...blank({ name: '', instructions: '' }), ...USUAL_TIMING, groupSize: 4 };
}

export function newCompetency(exercises: ExerciseValues[]): CompetencyValues {
  const texts = blank({ name: '', description: '', indicators: '' });
  return { key: randomId(), ...texts, ratedIn: exercises.map(({ key }) => key), weight: 1, target: '' };
}

export function newLevel(): LevelValues {
  return { key: randomId(), ...blank({ label: '', description: '' }) };
}

function firstValues(language: Language): PlanValues {
  const exercises = [{ ...newExercise(), key: 'first-exercise' }];
  return {
    exercises,
    competencies: [{ ...newCompetency(exercises), key: 'first-competency' }],
    scale: DEFAULT_SCALE[language].map((level, at) => ({ ...newLevel(), ...level, key: String(at + 1) })),
    halfPoints: false,
  };
}

function competencyValues(
  plan: Plan,
  competency: Plan['competencies'][number],
  keyOf: KeyOf,
): CompetencyValues {
  const { id, name, description, indicators, translations, weight, target } = competency;
  return {
    key: id,
    ...translated(
      { name, description, indicators: indicators.map(({ text }) => text).join('\n') },
      (language) => ({
        name: '',
        description: '',
        ...translations[language],
        indicators: indicators
          .map((indicator) => indicator.translations[language]?.text ?? '')
          .join('\n')
          .trimEnd(),
      }),
    ),
    ratedIn: plan.cells.filter((cell) => cell.competencyId === id).map((cell) => keyOf(cell.exerciseId)),
    weight,
    target: target ?? '',
  };
}

/** Without a plan, one with the default scale in the given language. */
export function valuesOf(plan: Plan | null, language: Language, keyOf: KeyOf): PlanValues {
  if (!plan) return firstValues(language);
  return {
    exercises: plan.exercises.map(({ id, name, instructions, translations, ...timing }) => ({
      key: keyOf(id),
      ...timing,
      ...translated({ name, instructions }, (other) => translations[other] ?? { name: '', instructions: '' }),
    })),
    competencies: plan.competencies.map((competency) => competencyValues(plan, competency, keyOf)),
    scale: plan.scale.map(({ value, label, description, translations }) => ({
      key: String(value),
      ...translated({ label, description }, (other) => translations[other] ?? { label: '', description: '' }),
    })),
    halfPoints: plan.step === 0.5,
  };
}

/** A level of the default scale brings its translation along. */
export function withDefaultTranslation(level: LevelValues, language: Language): LevelValues {
  const at = LANGUAGES.filter((other) => other !== language)
    .flatMap((other) => DEFAULT_SCALE[other])
    .findIndex(({ label, description }) => label === level.label && description === level.description);
  return { ...level, [language]: DEFAULT_SCALE[language][at] ?? level[language] };
}

export function hasTiming(
  exercise: Pick<ExerciseValues, keyof typeof USUAL_TIMING | 'instructions'>,
): boolean {
  const fields = Object.keys(USUAL_TIMING) as (keyof typeof USUAL_TIMING)[];
  return exercise.instructions !== '' || fields.some((field) => exercise[field] !== USUAL_TIMING[field]);
}

export function hasProfile({ weight, target, indicators }: CompetencyValues): boolean {
  return weight !== 1 || target !== '' || indicators !== '';
}

export function hasText(texts: object): boolean {
  return Object.values(texts).some(Boolean);
}
