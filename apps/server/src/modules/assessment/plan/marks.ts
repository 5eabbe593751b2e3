import { type Mark, type Plan, planFailures } from '@postern/contract/plan';
import { Refusal } from '../../../platform/refusal.ts';

interface MarkColumns {
  score: number | null;
  notObserved: boolean;
}

export function markOf({ score, notObserved }: MarkColumns): Mark {
  return notObserved ? 'not_observed' : score;
}

/** Refuses a score that the plan's scale does not have. */
export function markColumns(plan: Plan, mark: Mark): MarkColumns {
  if (typeof mark !== 'number') return { score: null, notObserved: mark === 'not_observed' };
  if (mark > plan.scale.length || mark % plan.step !== 0) throw new Refusal(planFailures.off_scale);
  return { score: mark, notObserved: false };
}
