import {
  accountPaging,
  accountRef,
  customerSessionList,
  liftAddressBlockInput,
  signInBlockList,
} from '@postern/contract/accounts';
import { workspaceRef } from '@postern/contract/common';
import { can } from '../../../platform/access/can.ts';
import { WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { ACCOUNT } from '../accounts/target.ts';
import { liftAccountBlock } from './lift-block.ts';
import { blocksOf } from './procedures.ts';
import { listSessions } from './sessions.ts';

export const signInsRouter = {
  list: staffProcedure
    .input(accountPaging)
    .use(can('read', ACCOUNT))
    .output(customerSessionList)
    .query(({ ctx, input }) => listSessions(ctx.scope, input)),
  blocks: staffProcedure
    .input(workspaceRef)
    .use(can('read', WORKSPACE))
    .output(signInBlockList)
    .query(async ({ ctx }) => ({ items: await blocksOf(ctx).list(), nextCursor: null })),
  liftAccountBlock: staffProcedure
    .input(accountRef)
    .use(can('write', ACCOUNT))
    .mutation(({ ctx, input }) => liftAccountBlock(ctx.scope, input.uid)),
  liftAddressBlock: staffProcedure
    .input(liftAddressBlockInput)
    .use(can('write', WORKSPACE))
    .mutation(({ ctx, input }) => blocksOf(ctx).liftAddress(input.address)),
};
