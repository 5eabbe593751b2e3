import type { ExerciseValues } from './plan-values.ts';
import { useTexts } from './texts.ts';

type Timing = Pick<ExerciseValues, 'kind' | 'minutes' | 'preparationMinutes' | 'assessorCount' | 'groupSize'>;

const t = useTexts.translate;

export function describeTiming({
  kind,
  minutes,
  preparationMinutes,
  assessorCount,
  groupSize,
}: Timing): string {
  return [
    kind === 'group' ? t('groupsOf', { size: groupSize }) : t(kind),
    t('lasts', { minutes }),
    preparationMinutes !== 0 && t('prepares', { minutes: preparationMinutes }),
    kind !== 'unobserved' && t('observers', { count: Number(assessorCount) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
