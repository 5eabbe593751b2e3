import { authFailures, type ChangePasswordInput } from '@postern/contract/auth';
import { hashPassword, verifyPassword } from '../../../platform/access/passwords.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { endFirebaseSessions } from '../firebase/firebase-sessions.ts';
import { startSession } from './start-session.ts';

/** Ends all the user's sessions. */
export async function setPassword(scope: InstallationScope, userId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await scope.transact(async (scope) => {
    await scope.db.user.update({ where: { id: userId }, data: { passwordHash } });
    await scope.db.session.deleteMany({ where: { userId } });
    await endFirebaseSessions(scope, userId);
    await recordAudit(scope, 'user.password_changed', userId);
  });
}

/** Returns a fresh session for the browser that made the change. */
export async function changePassword(
  scope: InstallationScope,
  userId: string,
  input: ChangePasswordInput,
): Promise<string> {
  const { passwordHash } = await scope.db.user.findUniqueOrThrow({ where: { id: userId } });
  if (!(await verifyPassword(passwordHash, input.currentPassword)))
    throw new Refusal(authFailures.wrong_password);
  await setPassword(scope, userId, input.newPassword);
  return (await startSession(scope, userId, { method: 'password' })).sessionToken;
}
