import { accountRef, createAccountInput, setAccountStatusInput } from '@postern/contract/accounts';
import { line, name } from '@postern/contract/common';
import { bookingInput } from '@postern/contract/credits';
import { eraseAccountInput } from '@postern/contract/privacy';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import {
  bookCredits,
  createAccount,
  eraseAccount,
  exportAccount,
  issueResetLink,
  liftAccountBlock,
  liftAddressBlock,
  locateAccount,
  setAccountStatus,
} from '../../../modules/commerce/index.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { StartupError } from '../../../platform/startup-error.ts';
import { defineTask } from './define-task.ts';
import { findWorkspace } from './find-workspace.ts';

async function scopeOf(installation: InstallationScope, uid: string): Promise<Scope> {
  const account = await locateAccount(installation, uid);
  if (!account) throw new StartupError(`No account has the UID ${uid}.`);
  return account.scope;
}

export const accountTasks = {
  createAccount: defineTask(
    createAccountInput.omit({ workspaceId: true }).extend({ workspace: name.optional() }),
    (installation, { workspace, ...account }, { publicUrl }) =>
      installation.transact(async (installation) => {
        const scope = installation.within(await findWorkspace(installation, workspace));
        const { uid } = await createAccount(scope, account);
        const link = account.password ? null : await issueResetLink(scope, uid, publicUrl);
        return { uid, passwordUrl: link?.url ?? null };
      }),
  ),

  topUp: defineTask(bookingInput, async (installation, input) =>
    bookCredits(await scopeOf(installation, input.uid), 'top_up', input),
  ),

  setAccountStatus: defineTask(setAccountStatusInput, async (installation, input) => {
    await setAccountStatus(await scopeOf(installation, input.uid), input);
    return input;
  }),

  exportAccount: defineTask(accountRef, async (installation, { uid }) =>
    exportAccount(await scopeOf(installation, uid), uid),
  ),

  eraseAccount: defineTask(eraseAccountInput, async (installation, input) => ({
    uid: input.uid,
    deleted: await eraseAccount(await scopeOf(installation, input.uid), input),
  })),

  unblock: defineTask(z.object({ target: line(100) }), async (installation, { target }, { clientKey }) => {
    const account = await locateAccount(installation, target);
    if (account) return { forgotten: await liftAccountBlock(account.scope, account.uid) };
    // An IPv6 address is counted, and shown in the dashboard, as its network.
    const address = target.replace(/\/\d+$/, '');
    if (!ipaddr.isValid(address))
      throw new StartupError(`${target} is neither an account's UID nor an address.`);
    return { forgotten: await liftAddressBlock(installation, clientKey(address, {})) };
  }),
};
