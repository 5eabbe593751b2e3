import { authFailures, type ChangePasswordInput } from '@postern/contract/auth';
import { hashPassword, verifyPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { endFirebaseSessions } from '../firebase/firebase-sessions.ts';
import { findOwnSession } from '../sessions/own-session.ts';
import type { Browser } from './browser.ts';
import { refuseCommonPassword } from './common-passwords.ts';
import { startSession } from './start-session.ts';

/** Ends all the user's sessions. */
export async function setPassword(scope: InstallationScope, userId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await scope.transact(async (scope) => {
    await scope.db.user.update({ where: { id: userId }, data: { passwordHash } });
    await scope.db.session.deleteMany({ where: { userId } });
    await scope.db.userReset.deleteMany({ where: { userId } });
    await endFirebaseSessions(scope, userId);
    await recordAudit(scope, 'user.password_changed', userId);
  });
}

/** Returns a fresh session for the browser that made the change. */
export async function changePassword(
  scope: InstallationScope,
  userId: string,
  input: ChangePasswordInput,
  browser: Browser,
): Promise<string> {
  const { passwordHash, name, email } = await scope.db.user.findUniqueOrThrow({ where: { id: userId } });
  if (!(await verifyPassword(passwordHash, input.currentPassword)))
    throw new Refusal(authFailures.wrong_password);
  await refuseCommonPassword(input.newPassword, [name, email]);
  return scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    const current = await findOwnSession(scope, browser.tokenHash);
    const hasSecondFactor = current?.userId === userId && current.hasSecondFactor;
    await setPassword(scope, userId, input.newPassword);
    // Knowing the password is not the fresh second factor that a change of factors asks for.
    const provenAt = hasSecondFactor ? current.provenAt : undefined;
    return (await startSession(scope, userId, { method: 'password', browser, hasSecondFactor, provenAt }))
      .sessionToken;
  });
}
