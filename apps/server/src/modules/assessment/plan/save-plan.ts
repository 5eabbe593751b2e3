import { randomUUID } from 'node:crypto';
import type { Plan, SavePlanInput } from '@postern/contract/plan';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { checkPlanChange, idsOf, removedCellIds } from './check-plan-change.ts';
import { withLockedPlan } from './read-plan.ts';

async function writeParts({ db, workspaceId }: Scope, input: SavePlanInput): Promise<void> {
  const { engagementId, competencies, exercises } = input;
  const place = { workspaceId, engagementId };
  await db.exercise.deleteMany({ where: { engagementId, id: { notIn: idsOf(exercises) } } });
  await db.competency.deleteMany({ where: { engagementId, id: { notIn: idsOf(competencies) } } });

  const exerciseIds: string[] = [];
  for (const [position, { id, ...fields }] of exercises.entries()) {
    const exercise = id
      ? await db.exercise.update({ where: { id }, data: { ...fields, position } })
      : await db.exercise.create({ data: { ...place, ...fields, position } });
    exerciseIds.push(exercise.id);
  }
  for (const [position, { id, ratedIn, indicators, ...fields }] of competencies.entries()) {
    const data = {
      ...fields,
      position,
      indicators: indicators?.map(({ id = randomUUID(), text, translations = {} }) => ({
        id,
        text,
        translations,
      })),
    };
    const competency = id
      ? await db.competency.update({ where: { id }, data })
      : await db.competency.create({ data: { ...place, ...data } });
    await db.planCell.createMany({
      data: exerciseIds
        .filter((_id, at) => ratedIn.includes(at))
        .map((exerciseId) => ({ ...place, competencyId: competency.id, exerciseId })),
      skipDuplicates: true,
    });
  }
}

/** A level that comes without translations keeps those of the level with its label. */
function withKeptTranslations(plan: Plan, { scale }: SavePlanInput): SavePlanInput['scale'] {
  return scale.map((level) => ({
    ...level,
    translations:
      level.translations ?? plan.scale.find(({ label }) => label === level.label)?.translations ?? {},
  }));
}

export function savePlan(scope: Scope, input: SavePlanInput): Promise<{ version: number }> {
  const { engagementId, scale, step } = input;
  return scope.transact(async (scope) => {
    // A first plan needs a row to lock, too.
    await scope.db.plan.createMany({
      data: { workspaceId: scope.workspaceId, engagementId, scale, version: 0 },
      skipDuplicates: true,
    });
    return withLockedPlan(scope, engagementId, async (scope, plan) => {
      await checkPlanChange(scope, plan, input);
      const version = plan.version + 1;
      await scope.db.plan.update({
        where: { engagementId },
        data: { scale: withKeptTranslations(plan, input), step, version },
      });
      await scope.db.planCell.deleteMany({ where: { id: { in: removedCellIds(plan, input) } } });
      await writeParts(scope, input);
      await scope.db.competency.updateMany({
        where: { engagementId, target: { gt: scale.length } },
        data: { target: null },
      });
      await recordAudit(scope, 'plan.saved', engagementId, { version });
      return { version };
    });
  });
}
