import { engagementRef, listOf, searchPaging, workspaceRef } from '@postern/contract/common';
import { copyPlanInput, plan, planSource, savePlanInput } from '@postern/contract/plan';
import { savedVersion } from '@postern/contract/ratings';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT, MEMBERSHIP } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { copyPlan, listPlanSources } from './copy-plan.ts';
import { readPlan } from './read-plan.ts';
import { savePlan } from './save-plan.ts';

export const planRouter = {
  get: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(plan.nullable())
    .query(({ ctx, input }) => readPlan(ctx.scope, input.engagementId)),
  save: staffProcedure
    .input(savePlanInput)
    .use(can('write', ENGAGEMENT))
    .output(savedVersion)
    .mutation(({ ctx, input }) => savePlan(ctx.scope, input)),
  sources: staffProcedure
    .input(workspaceRef.extend(searchPaging.shape))
    .use(can('read', MEMBERSHIP))
    .output(listOf(planSource))
    .query(({ ctx, input }) => listPlanSources(ctx.scope, ctx.user.id, input)),
  copy: staffProcedure
    .input(copyPlanInput)
    .use(can('write', ENGAGEMENT))
    .mutation(({ ctx, input }) => copyPlan(ctx.scope, ctx.user.id, input)),
};
