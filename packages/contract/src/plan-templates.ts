import { z } from 'zod';
import { engagementRef, id, name, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_PLAN_TEMPLATES = 100;

export const planTemplateFailures = defineFailures({
  template_exists: ['CONFLICT', 'There is already a template of this name.'],
  too_many_templates: ['CONFLICT', `A workspace can have ${MAX_PLAN_TEMPLATES} templates. Delete one first.`],
});

export const planTemplate = z.object({
  id: z.string(),
  name: z.string(),
  exerciseCount: z.int(),
  competencyCount: z.int(),
});

export const planTemplateRef = z.object({ planTemplateId: id });
export const savePlanTemplateInput = workspaceRef.extend({
  /** Whose plan is saved. */
  engagementId: id,
  name,
  /** Takes the place of a template of that name. */
  replace: z.boolean().default(false),
});
export const copyPlanTemplateInput = engagementRef.extend(planTemplateRef.shape);

export type PlanTemplate = z.infer<typeof planTemplate>;
export type SavePlanTemplateInput = z.infer<typeof savePlanTemplateInput>;
export type CopyPlanTemplateInput = z.infer<typeof copyPlanTemplateInput>;
