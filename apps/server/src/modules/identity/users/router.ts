import { searchPaging } from '@postern/contract/common';
import { setUserDisabledInput, userList } from '@postern/contract/installation';
import { ownerProcedure } from '../auth/procedures.ts';
import { listUsers } from './list-users.ts';
import { setUserDisabled } from './set-user-disabled.ts';
export const usersRouter = {
  users: ownerProcedure
    .input(searchPaging.prefault({}))
    .output(userList)
    .query(({ ctx, input }) => listUsers(ctx.installation, input)),

  setUserDisabled: ownerProcedure
    .input(setUserDisabledInput)
    .mutation(({ ctx, input }) => setUserDisabled(ctx.installation, input)),
};
