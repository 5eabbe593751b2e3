import { searchPaging } from '@postern/contract/common';
import { maintenance, setUserDisabledInput, userList } from '@postern/contract/installation';
import { listUsers } from '../../modules/identity/users/list-users.ts';
import { setUserDisabled } from '../../modules/identity/users/set-user-disabled.ts';
import { ownerProcedure } from '../../platform/procedures.ts';
import { setMaintenance } from './set-maintenance.ts';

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
