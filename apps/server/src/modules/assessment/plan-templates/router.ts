import { created, workspaceRef } from '@postern/contract/common';
import {
  copyPlanTemplateInput,
  planTemplate,
  planTemplateRef,
  savePlanTemplateInput,
} from '@postern/contract/plan-templates';
import { can } from '../../../platform/access/can.ts';
import { byKey, ENGAGEMENT, MEMBERSHIP, rowLocator, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { copyTemplate, deleteTemplate, listTemplates, saveTemplate } from './templates.ts';

const TEMPLATE = byKey('planTemplateId', rowLocator('PlanTemplate', 'workspace'));

export const planTemplatesRouter = {
  list: staffProcedure
    .input(workspaceRef)
    .use(can('read', MEMBERSHIP))
    .output(planTemplate.array())
    .query(({ ctx }) => listTemplates(ctx.scope)),
  save: staffProcedure
    .input(savePlanTemplateInput)
    .use(can('write', WORKSPACE))
    .output(created)
    .mutation(({ ctx, input }) => saveTemplate(ctx.scope, input)),
  copy: staffProcedure
    .input(copyPlanTemplateInput)
    .use(can('write', ENGAGEMENT))
    .mutation(({ ctx, input }) => copyTemplate(ctx.scope, input)),
  delete: staffProcedure
    .input(planTemplateRef)
    .use(can('write', TEMPLATE))
    .mutation(({ ctx, input }) => deleteTemplate(ctx.scope, input.planTemplateId)),
};
