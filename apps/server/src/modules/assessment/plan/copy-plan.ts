import type { Page, SearchPaging } from '@postern/contract/common';
import {
  type CopyPlanInput,
  type Plan,
  type PlanContent,
  type PlanSource,
  planFailures,
} from '@postern/contract/plan';
import { reachOf } from '../../../platform/access/inheritance.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readPlan } from './read-plan.ts';
import { savePlan } from './save-plan.ts';

/** The engagements whose plan the user may copy, newest first. */
export async function listPlanSources(
  scope: Scope,
  userId: string,
  input: SearchPaging,
): Promise<Page<PlanSource>> {
  const { after, window } = pageQuery(input, 'desc');
  const engagements = await scope.db.engagement.findMany({
    where: {
      plan: { isNot: null },
      AND: [
        (await reachOf(scope, userId, 'read')).engagements,
        matching(input.search, 'title', 'companyName'),
      ],
      ...after,
    },
    ...window,
  });
  return toPage(engagements, input);
}

/** A source that the user may not read gets the same answer as one without a plan. */
export async function copyPlan(
  scope: Scope,
  userId: string,
  { engagementId, sourceEngagementId }: CopyPlanInput,
): Promise<void> {
  const source = await scope.db.engagement.findFirst({
    where: { id: sourceEngagementId, AND: (await reachOf(scope, userId, 'read')).engagements },
  });
  const plan = source && (await readPlan(scope, source.id));
  if (!plan) throw new Refusal(planFailures.no_plan);
  if (await readPlan(scope, engagementId)) throw new Refusal(planFailures.plan_exists);

  await savePlan(scope, { engagementId, version: 0, ...contentOf(plan) });
}

/** The plan without its ids. */
export function contentOf({ step, scale, exercises, competencies, cells }: Plan): PlanContent {
  return {
    step,
    scale: scale.map(({ value: _value, ...level }) => level),
    exercises: exercises.map(({ id: _id, ...exercise }) => exercise),
    competencies: competencies.map(({ id, indicators, ...competency }) => ({
      ...competency,
      indicators: indicators.map(({ id: _id, ...indicator }) => indicator),
      ratedIn: cells
        .filter((cell) => cell.competencyId === id)
        .map((cell) => exercises.findIndex((exercise) => exercise.id === cell.exerciseId)),
    })),
  };
}
