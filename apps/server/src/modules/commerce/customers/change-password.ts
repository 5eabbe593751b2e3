import { authFailures } from '@postern/contract/auth';
import type { ChangeCustomerPasswordInput } from '@postern/contract/customers';
import type { CustomerSession } from '../../../generated/prisma/client.ts';
import { hashPassword, verifyPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { refuseCommonPassword } from '../../identity/index.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { requireActiveSession } from './sessions.ts';

/** Ends the account's other sessions, and its reset link. */
export async function changeCustomerPassword(
  scope: Scope,
  { id, uid }: CustomerSession,
  { currentPassword, newPassword }: ChangeCustomerPasswordInput,
): Promise<void> {
  const account = await scope.db.account.findUniqueOrThrow({ where: { uid } });
  await refuseCommonPassword(newPassword, [account.name, account.email, uid]);
  if (!(await verifyPassword(account.passwordHash, currentPassword)))
    throw new Refusal(authFailures.wrong_password);
  const passwordHash = await hashPassword(newPassword);

  await scope.transact(async (scope) => {
    const { db } = scope;
    await lockAccount(scope, uid);
    // A reset during the slow steps above has ended this session, and must stand.
    await requireActiveSession(scope, id);
    await db.account.update({ where: { uid }, data: { passwordHash } });
    await db.customerSession.updateMany({
      where: { uid, id: { not: id }, expiresAt: { gt: new Date() } },
      data: { status: 'revoked' },
    });
    await db.passwordReset.deleteMany({ where: { uid } });
    await recordAudit(scope, 'account.password_changed', uid);
  });
}
