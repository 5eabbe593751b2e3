import type { SavePlanInput } from '@postern/contract/plan';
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
  for (const [position, { id, name }] of exercises.entries()) {
    const exercise = id
      ? await db.exercise.update({ where: { id }, data: { name, position } })
      : await db.exercise.create({ data: { ...place, name, position } });
    exerciseIds.push(exercise.id);
  }
  for (const [position, { id, ratedIn, ...texts }] of competencies.entries()) {
    const competency = id
      ? await db.competency.update({ where: { id }, data: { ...texts, position } })
      : await db.competency.create({ data: { ...place, ...texts, position } });
    await db.planCell.createMany({
      data: exerciseIds
        .filter((_id, at) => ratedIn.includes(at))
        .map((exerciseId) => ({ ...place, competencyId: competency.id, exerciseId })),
      skipDuplicates: true,
    });
  }
}

export function savePlan(scope: Scope, input: SavePlanInput): Promise<{ version: number }> {
  const { engagementId, scale } = input;
  return scope.transact(async (scope) => {
    // A first plan needs a row to lock, too.
    await scope.db.plan.createMany({
      data: { workspaceId: scope.workspaceId, engagementId, scale, version: 0 },
      skipDuplicates: true,
    });
    return withLockedPlan(scope, engagementId, async (scope, plan) => {
      await checkPlanChange(scope, plan, input);
      const version = plan.version + 1;
      await scope.db.plan.update({ where: { engagementId }, data: { scale, version } });
      await scope.db.planCell.deleteMany({ where: { id: { in: removedCellIds(plan, input) } } });
      await writeParts(scope, input);
      await recordAudit(scope, 'plan.saved', engagementId, { version });
      return { version };
    });
  });
}
