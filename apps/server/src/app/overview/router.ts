import { overviewInput, overviewList } from '@postern/contract/overview';
import { can } from '../../platform/access/can.ts';
import { MEMBERSHIP } from '../../platform/access/targets.ts';
import { staffProcedure } from '../../platform/procedures.ts';
import { listConcerns } from './list-concerns.ts';

export const overviewRouter = {
  list: staffProcedure
    .input(overviewInput)
    .use(can('read', MEMBERSHIP))
    .output(overviewList)
    .query(({ ctx, input }) => listConcerns(ctx.scope, ctx.user.id, input)),
};
