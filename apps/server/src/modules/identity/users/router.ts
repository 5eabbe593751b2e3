import { searchPaging } from '@postern/contract/common';
import { eraseUserInput, setUserDisabledInput, userList } from '@postern/contract/installation';
import { ownerProcedure } from '../auth/procedures.ts';
import { eraseUser } from './erase-user.ts';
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

  eraseUser: ownerProcedure
    .input(eraseUserInput)
    .mutation(({ ctx, input }) => eraseUser(ctx.installation, input)),
};
