import { authFailures, type LoginInput } from '@postern/contract/auth';
import { verifyPassword } from '../../../platform/access/passwords.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { refuseWhereSsoRequired } from '../sso/requirement.ts';
import type { Browser } from './browser.ts';
import { type Started, startSession } from './start-session.ts';

export interface SignedIn extends Started {
  userId: string;
}

export async function signIn(
  scope: InstallationScope,
  { email, password }: LoginInput,
  browser: Browser,
): Promise<SignedIn> {
  // Before the password, or this would still tell a guesser which one is right.
  await refuseWhereSsoRequired(scope, email);
  const user = await scope.db.user.findUnique({ where: { email, disabledAt: null } });
  const matches = await verifyPassword(user?.passwordHash, password);
  if (!user || !matches) throw new Refusal(authFailures.wrong_credentials);

  return scope.transact(async (scope) => {
    // A password change during the slow check above must not miss this session.
    await scope.lock('User', { id: user.id });
    const count = await scope.db.user.count({
      where: { id: user.id, passwordHash: user.passwordHash, disabledAt: null },
    });
    if (count === 0) throw new Refusal(authFailures.wrong_credentials);
    return { userId: user.id, ...(await startSession(scope, user.id, { method: 'password', browser })) };
  });
}
