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
import { installationScope } from '../../../platform/db/scope.ts';
import { staffProcedure } from '../../../platform/procedures.ts';
import { ACCOUNT } from '../accounts/target.ts';
import { liftAccountBlock, liftAddressBlock } from './lift-block.ts';
import { listSessions } from './sessions.ts';
import { listBlocks } from './sign-in-blocks.ts';

// An address is counted across workspaces, so its procedures need the installation's scope.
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
    .query(async ({ ctx }) => ({
      items: await listBlocks(installationScope(ctx.services.prisma, ctx.user.id), ctx.scope.workspaceId),
      nextCursor: null,
    })),
  liftAccountBlock: staffProcedure
    .input(accountRef)
    .use(can('write', ACCOUNT))
    .mutation(({ ctx, input }) => liftAccountBlock(ctx.scope, input.uid)),
  liftAddressBlock: staffProcedure
    .input(liftAddressBlockInput)
    .use(can('write', WORKSPACE))
    .mutation(({ ctx, input }) =>
      liftAddressBlock(
        installationScope(ctx.services.prisma, ctx.user.id),
        input.address,
        ctx.scope.workspaceId,
      ),
    ),
};
