import { searchPaging } from '@postern/contract/common';
import { maintenance, setUserDisabledInput, userList } from '@postern/contract/installation';
import { ownerProcedure } from '../../procedures.ts';
import { listUsers } from './list-users.ts';
import { setMaintenance } from './set-maintenance.ts';
import { setUserDisabled } from './set-user-disabled.ts';

export const installationRouter = {
  maintenance: ownerProcedure
    .output(maintenance)
    .query(({ ctx }) => ({ maintenance: ctx.services.maintenance.isOn })),
  setMaintenance: ownerProcedure.input(maintenance).mutation(async ({ ctx, input }) => {
    await setMaintenance(ctx.installation, input.maintenance);
    await ctx.services.maintenance.refresh();
  }),
  users: ownerProcedure
    .input(searchPaging.prefault({}))
    .output(userList)
    .query(({ ctx, input }) => listUsers(ctx.installation, input)),
  setUserDisabled: ownerProcedure
    .input(setUserDisabledInput)
    .mutation(({ ctx, input }) => setUserDisabled(ctx.installation, input)),
};
