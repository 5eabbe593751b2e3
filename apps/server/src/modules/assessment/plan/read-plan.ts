import { type Plan, planFailures, plan as planSchema, scale } from '@postern/contract/plan';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

export async function readPlan({ db }: Scope, engagementId: string): Promise<Plan | null> {
  const plan = await db.plan.findUnique({
    where: { engagementId },
    include: {
      competencies: { orderBy: { position: 'asc' } },
      exercises: { orderBy: { position: 'asc' } },
      cells: { orderBy: [{ exercise: { position: 'asc' } }, { competency: { position: 'asc' } }] },
    },
  });
  if (!plan) return null;
  const levels = scale.parse(plan.scale).map((level, at) => ({ translations: {}, ...level, value: at + 1 }));
  return planSchema.parse({ ...plan, scale: levels });
}

/** Runs `work` in a transaction that no other change to the plan, its ratings or its consensus overlaps. */
export function withLockedPlan<Result>(
  scope: Scope,
  engagementId: string,
  work: (scope: Scope, plan: Plan) => Promise<Result>,
): Promise<Result> {
  return scope.transact(async (scope) => {
    await scope.lock('Plan', { engagementId });
    const plan = await readPlan(scope, engagementId);
    if (!plan) throw new Refusal(planFailures.no_plan);
    return work(scope, plan);
  });
}
