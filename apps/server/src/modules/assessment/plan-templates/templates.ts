import { planContent, planFailures } from '@postern/contract/plan';
import {
  type CopyPlanTemplateInput,
  MAX_PLAN_TEMPLATES,
  type PlanTemplate,
  planTemplateFailures,
  type SavePlanTemplateInput,
} from '@postern/contract/plan-templates';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { contentOf } from '../plan/copy-plan.ts';
import { readPlan } from '../plan/read-plan.ts';
import { savePlan } from '../plan/save-plan.ts';

export async function listTemplates({ db }: Scope): Promise<PlanTemplate[]> {
  const rows = await db.planTemplate.findMany({ orderBy: { name: 'asc' } });
  return rows.map(({ id, name, content }) => {
    const { exercises, competencies } = planContent.parse(content);
    return { id, name, exerciseCount: exercises.length, competencyCount: competencies.length };
  });
}

export function saveTemplate(
  scope: Scope,
  { engagementId, name, replace }: SavePlanTemplateInput,
): Promise<{ id: string }> {
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    await scope.lock('Workspace', { id: workspaceId });
    const plan = await readPlan(scope, engagementId);
    if (!plan) throw new Refusal(planFailures.no_plan);
    if (!replace && (await db.planTemplate.count({ where: { name } })) > 0)
      throw new Refusal(planTemplateFailures.template_exists);
    if ((await db.planTemplate.count({ where: { name: { not: name } } })) >= MAX_PLAN_TEMPLATES)
      throw new Refusal(planTemplateFailures.too_many_templates);

    const content = contentOf(plan);
    const { id } = await db.planTemplate.upsert({
      where: { workspaceId_name: { workspaceId, name } },
      create: { workspaceId, name, content },
      update: { content },
    });
    await recordAudit(scope, 'planTemplate.saved', id, { engagementId });
    return { id };
  });
}

/** The plan is a copy, which later changes to the template leave alone. */
export async function copyTemplate(
  scope: Scope,
  { engagementId, planTemplateId }: CopyPlanTemplateInput,
): Promise<void> {
  const { content } = await scope.db.planTemplate.findUniqueOrThrow({ where: { id: planTemplateId } });
  if (await readPlan(scope, engagementId)) throw new Refusal(planFailures.plan_exists);
  await savePlan(scope, { engagementId, version: 0, ...planContent.parse(content) });
}

export function deleteTemplate(scope: Scope, id: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.planTemplate.delete({ where: { id } });
    await recordAudit(scope, 'planTemplate.deleted', id);
  });
}
