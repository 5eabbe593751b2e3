import { customerFailures, type SetCustomerPasswordInput } from '@postern/contract/customers';
import { hashToken } from '@postern/guards';
import type { PasswordReset } from '../../../generated/prisma/client.ts';
import { hashPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { refuseCommonPassword } from '../../identity/index.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { revokeAccess } from '../accounts/update-account.ts';

export async function findResetLink({ db }: InstallationScope, token: string): Promise<PasswordReset> {
  const where = { tokenHash: hashToken(token), expiresAt: { gt: new Date() } };
  const reset = await db.passwordReset.findUnique({ where });
  if (!reset) throw new Refusal(customerFailures.reset_link_invalid);
  return reset;
}

/** Uses up a reset link. It ends the account's sessions, and lifts a block on it. */
export async function setCustomerPassword(
  installation: InstallationScope,
  { token, password }: SetCustomerPasswordInput,
): Promise<void> {
  const { uid, workspaceId, tokenHash } = await findResetLink(installation, token);
  const { name, email } = await installation.db.account.findUniqueOrThrow({ where: { uid } });
  await refuseCommonPassword(password, [name, email, uid]);
  const passwordHash = await hashPassword(password);

  await installation.within(workspaceId).transact(async (scope) => {
    await lockAccount(scope, uid);
    const { count } = await scope.db.passwordReset.deleteMany({ where: { tokenHash } });
    if (count === 0) throw new Refusal(customerFailures.reset_link_invalid);
    await scope.db.account.update({ where: { uid }, data: { passwordHash } });
    await revokeAccess(scope, uid);
    await scope.db.failedSignIn.deleteMany({ where: { uid } });
    await recordAudit(scope, 'account.password_changed', uid);
  });
}
