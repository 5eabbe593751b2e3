import {
  accountDetails,
  accountList,
  accountRef,
  createAccountInput,
  createdAccount,
  listAccountsInput,
  resetLink,
  setAccountStatusInput,
  tieEngagementInput,
  updateAccountInput,
} from '@postern/contract/accounts';
import { can } from '../../../platform/access/can.ts';
import { WORKSPACE } from '../../../platform/access/targets.ts';
import { staffProcedure } from '../../identity/index.ts';
import { createAccount } from './create-account.ts';
import { getAccount } from './get-account.ts';
import { listAccounts } from './list-accounts.ts';
import { issueResetLink } from './reset-password.ts';
import { ACCOUNT } from './target.ts';
import { tieEngagement, untieEngagement } from './tie-engagement.ts';
import { setAccountStatus, updateAccount } from './update-account.ts';

export const accountsRouter = {
  list: staffProcedure
    .input(listAccountsInput)
    .use(can('read', WORKSPACE))
    .output(accountList)
    .query(({ ctx, input }) => listAccounts(ctx.scope, input)),
  get: staffProcedure
    .input(accountRef)
    .use(can('read', ACCOUNT))
    .output(accountDetails)
    .query(({ ctx, input }) => getAccount(ctx.scope, input.uid)),
  create: staffProcedure
    .input(createAccountInput)
    .use(can('write', WORKSPACE))
    .output(createdAccount)
    .mutation(({ ctx, input }) => createAccount(ctx.scope, input)),
  update: staffProcedure
    .input(updateAccountInput)
    .use(can('write', ACCOUNT))
    .mutation(({ ctx, input }) => updateAccount(ctx.scope, input)),
  setStatus: staffProcedure
    .input(setAccountStatusInput)
    .use(can('write', ACCOUNT))
    .mutation(({ ctx, input }) => setAccountStatus(ctx.scope, input)),
  issueResetLink: staffProcedure
    .input(accountRef)
    .use(can('write', ACCOUNT))
    .output(resetLink)
    .mutation(({ ctx, input }) => issueResetLink(ctx.scope, input.uid, ctx.services.publicUrl)),
  tieEngagement: staffProcedure
    .input(tieEngagementInput)
    .use(can('write', ACCOUNT))
    .mutation(({ ctx, input }) => tieEngagement(ctx.scope, input)),
  untieEngagement: staffProcedure
    .input(tieEngagementInput)
    .use(can('write', ACCOUNT))
    .mutation(({ ctx, input }) => untieEngagement(ctx.scope, input)),
};
