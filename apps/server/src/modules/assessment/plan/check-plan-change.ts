import { type Plan, planFailures, type SavePlanInput } from '@postern/contract/plan';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { listAgreed } from '../consensus/read-agreed-results.ts';

const HAS_SCORE = { score: { not: null } };

export function idsOf(parts: { id?: string }[]): string[] {
  return parts.flatMap(({ id }) => id ?? []);
}

export function removedCellIds(plan: Plan, { competencies, exercises }: SavePlanInput): string[] {
  const isKept = ({ competencyId, exerciseId }: Plan['cells'][number]): boolean =>
    competencies.some(
      ({ id, ratedIn }) => id === competencyId && ratedIn.some((at) => exercises[at]?.id === exerciseId),
    );
  return idsOf(plan.cells.filter((cell) => !isKept(cell)));
}

/** A caller who does not say where its levels come from is judged by their labels. */
function movesLevels(plan: Plan, { scale, formerValues }: SavePlanInput): boolean {
  if (scale.length !== plan.scale.length) return true;
  if (formerValues) return scale.some((_, at) => formerValues[at] !== at + 1);
  const labels = plan.scale.map(({ label }) => label);
  return scale.some(({ label }, at) => label !== labels[at] && labels.includes(label));
}

async function refuseUnconfirmedReopening(scope: Scope, input: SavePlanInput): Promise<void> {
  if (input.reopens === undefined || input.competencies.every(({ id }) => id)) return;
  const names = (await listAgreed(scope, input.engagementId)).map(({ name }) => name);
  if (names.length > input.reopens) throw new Refusal(planFailures.plan_reopens_results, { names });
}

async function refuseLosingHalfPoints({ db }: Scope, plan: Plan, input: SavePlanInput): Promise<void> {
  if (plan.step === 1 || input.step !== 1) return;
  const halves = plan.scale.map(({ value }) => value + 0.5);
  const halved = { where: { engagementId: input.engagementId, score: { in: halves } } };
  if ((await db.rating.findFirst(halved)) ?? (await db.agreedScore.findFirst(halved)))
    throw new Refusal(planFailures.half_points_in_use);
}

/** Refuses an edit of an outdated plan, and one that would lose a score or a text, or alter what a score means. */
export async function checkPlanChange(scope: Scope, plan: Plan, input: SavePlanInput): Promise<void> {
  const { db } = scope;
  const { engagementId } = input;
  const isKnown = (kind: 'competencies' | 'exercises'): boolean =>
    idsOf(input[kind]).every((id) => idsOf(plan[kind]).includes(id));
  if (plan.version !== input.version || !isKnown('competencies') || !isKnown('exercises')) {
    throw new Refusal(planFailures.plan_changed);
  }

  const lostRating = await db.rating.findFirst({
    where: {
      cellId: { in: removedCellIds(plan, input) },
      OR: [HAS_SCORE, { evidence: { not: '' } }, { NOT: { indicatorIds: { equals: [] } } }],
    },
    select: { cell: { select: { competency: true } } },
  });
  const lostAgreement = await db.agreedScore.findFirst({
    where: {
      engagementId,
      competencyId: { notIn: idsOf(input.competencies) },
      OR: [HAS_SCORE, { comment: { not: '' } }],
    },
    select: { competency: true },
  });
  const lostNotes = await db.planCell.findFirst({
    where: {
      engagementId,
      exerciseId: { notIn: idsOf(input.exercises) },
      exercise: { notepads: { some: { text: { not: '' } } } },
    },
    select: { competency: true },
  });
  const rated = (lostRating?.cell ?? lostAgreement ?? lostNotes)?.competency;
  if (rated) throw new Refusal(planFailures.plan_part_rated, { competency: rated.name });

  const scored = { where: { engagementId, ...HAS_SCORE } };
  if (
    movesLevels(plan, input) &&
    ((await db.rating.findFirst(scored)) ?? (await db.agreedScore.findFirst(scored)))
  ) {
    throw new Refusal(planFailures.scale_in_use);
  }
  await refuseLosingHalfPoints(scope, plan, input);
  await refuseUnconfirmedReopening(scope, input);
}
