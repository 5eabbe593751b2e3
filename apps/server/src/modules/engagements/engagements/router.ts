import { created, engagementRef } from '@postern/contract/common';
import {
  createEngagementInput,
  deleteEngagementInput,
  engagement,
  engagementList,
  listEngagementsInput,
  setEngagementClosedInput,
  updateEngagementInput,
} from '@postern/contract/engagements';
import { losses } from '@postern/contract/losses';
import { can } from '../../../platform/access/can.ts';
import { ENGAGEMENT, MEMBERSHIP, subjectOf, WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { listLosses } from '../candidates/losses.ts';
import { createEngagement } from './create-engagement.ts';
import { deleteEngagement } from './delete-engagement.ts';
import { getEngagement } from './get-engagement.ts';
import { listEngagements } from './list-engagements.ts';
import { setEngagementClosed, updateEngagement } from './update-engagement.ts';

export const engagementsRouter = {
  list: staffProcedure
    .input(listEngagementsInput)
    .use(can('read', MEMBERSHIP))
    .output(engagementList)
    .query(({ ctx, input }) => listEngagements(ctx.scope, ctx.user.id, input)),
  get: staffProcedure
    .input(engagementRef)
    .use(can('read', ENGAGEMENT))
    .output(engagement)
    .query(async ({ ctx, input }) => ({
      ...(await getEngagement(ctx.scope, input.engagementId)),
      level: ctx.grant.level,
    })),
  create: staffProcedure
    .input(createEngagementInput)
    .use(can('write', WORKSPACE))
    .output(created)
    .mutation(({ ctx, input }) => createEngagement(ctx.scope, input)),
  update: staffProcedure
    .input(updateEngagementInput)
    .use(can('write', ENGAGEMENT))
    .mutation(({ ctx, input }) => updateEngagement(ctx.scope, input)),
  setClosed: staffProcedure
    .input(setEngagementClosedInput)
    .use(can('write', ENGAGEMENT))
    .mutation(({ ctx, input }) => setEngagementClosed(ctx.scope, input.engagementId, input.closed)),
  losses: staffProcedure
    .input(engagementRef)
    .use(can('admin', ENGAGEMENT))
    .output(losses)
    .query(({ ctx }) => listLosses(ctx.scope, subjectOf(ctx.grant))),
  delete: staffProcedure
    .input(deleteEngagementInput)
    .use(can('admin', ENGAGEMENT))
    .mutation(({ ctx, input }) => deleteEngagement(ctx.scope, input)),
};
