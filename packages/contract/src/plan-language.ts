import type { Language } from './common.ts';
import type { Plan } from './plan.ts';

/** A part of a plan with its texts in a language. A text that has no translation stays as it was written. */
export function partIn<Part extends { translations: Partial<Record<Language, object>> }>(
  part: Part,
  language: Language,
): Part {
  const given = Object.entries(part.translations[language] ?? {}).filter(([, text]) => text !== '');
  return { ...part, ...Object.fromEntries(given) };
}

/** The plan as a reader of that language is shown it. */
export function planIn(plan: Plan, language: Language): Plan {
  return {
    ...plan,
    scale: plan.scale.map((level) => partIn(level, language)),
    exercises: plan.exercises.map((exercise) => partIn(exercise, language)),
    competencies: plan.competencies.map((competency) => ({
      ...partIn(competency, language),
      indicators: competency.indicators.map((indicator) => partIn(indicator, language)),
    })),
  };
}
