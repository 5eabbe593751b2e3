import { email, name, newPassword } from '@postern/contract/common';
import { domain } from '@postern/contract/sso';
import { z } from 'zod';
import type { User } from '../../../generated/prisma/client.ts';
import {
  createUser,
  isSsoRequired,
  removeAllFactors,
  setPassword,
  setUserDisabled,
  stopRequiringSso,
  unlinkSso,
  writeGrant,
} from '../../../modules/identity/index.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { StartupError } from '../../../platform/startup-error.ts';
import { createOwner, needsSetup } from '../../setup/create-owner.ts';
import { defineTask } from './define-task.ts';
import { findWorkspace } from './find-workspace.ts';

const member = z.object({ email, workspace: name.optional() });

async function findUser({ db }: InstallationScope, email: string): Promise<User> {
  const user = await db.user.findUnique({ where: { email } });
  if (!user) throw new StartupError(`No user has the address ${email}.`);
  return user;
}

async function makeAdmin(
  scope: InstallationScope,
  userId: string,
  workspace: string | undefined,
): Promise<{ userId: string; workspaceId: string }> {
  const workspaceId = await findWorkspace(scope, workspace);
  await writeGrant(
    scope.within(workspaceId),
    { workspaceId, engagementId: null, candidateId: null },
    userId,
    'admin',
  );
  return { userId, workspaceId };
}

export const adminTasks = {
  createAdmin: defineTask(
    member.extend({ name, password: newPassword, owner: z.boolean().optional() }),
    (scope, { workspace, owner, ...user }) =>
      scope.transact(async (scope) => {
        if (await needsSetup(scope)) {
          return createOwner(scope, {
            ...user,
            workspaceName: workspace ?? 'Postern',
            timeZone: 'UTC',
            language: 'en',
          });
        }
        if (await scope.db.user.count({ where: { email: user.email } })) {
          throw new StartupError(
            `${user.email} is a user already. Use "admin grant" or "admin reset-password".`,
          );
        }
        return makeAdmin(scope, await createUser(scope, { ...user, isOwner: owner }), workspace);
      }),
  ),

  grantAdmin: defineTask(member, (scope, { email, workspace }) =>
    scope.transact(async (scope) => makeAdmin(scope, (await findUser(scope, email)).id, workspace)),
  ),

  resetPassword: defineTask(z.object({ email, password: newPassword }), async (scope, input) => {
    const { id, disabledAt } = await findUser(scope, input.email);
    await setPassword(scope, id, input.password);
    return { userId: id, disabled: disabledAt !== null, needsSso: await isSsoRequired(scope, input.email) };
  }),

  stopRequiringSso: defineTask(z.object({ domain: domain.optional() }), async (scope, input) => ({
    domains: await stopRequiringSso(scope, input.domain),
  })),

  unlinkSso: defineTask(z.object({ email: email.optional() }), async (scope, input) => ({
    count: await unlinkSso(scope, input.email && (await findUser(scope, input.email)).id),
  })),

  removeFactors: defineTask(z.object({ email }), async (scope, input) => {
    const { id: userId } = await findUser(scope, input.email);
    await removeAllFactors(scope, userId);
    return { userId };
  }),

  enableUser: defineTask(z.object({ email }), async (scope, input) => {
    const { id: userId } = await findUser(scope, input.email);
    await setUserDisabled(scope, { userId, disabled: false });
    return { userId };
  }),
};
