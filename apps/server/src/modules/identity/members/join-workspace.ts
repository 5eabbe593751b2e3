import { type JoinRegisterInput, type JoinSignInInput, memberFailures } from '@postern/contract/members';
import { isDatabaseError } from '../../../platform/db/errors.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Browser } from '../auth/browser.ts';
import { refuseCommonPassword } from '../auth/common-passwords.ts';
import { createUser } from '../auth/create-user.ts';
import { signIn } from '../auth/sign-in.ts';
import { type Started, startSession } from '../auth/start-session.ts';
import { acceptInvitation, findInvitation } from './accept-invitation.ts';

interface Joined {
  workspaceId: string;
  sessionToken: string;
}

/** Only for a new address: holding an invitation must never set the password of an existing user. */
export function joinAsNewUser(
  scope: InstallationScope,
  { token, name, password }: JoinRegisterInput,
  browser: Browser,
): Promise<Joined> {
  return scope.transact(async (scope) => {
    const { email } = await findInvitation(scope, token);
    await refuseCommonPassword(password, [name, email]);
    const userId = await createUser(scope, { name, email, password }).catch((error: unknown) => {
      throw isDatabaseError(error, 'duplicate') ? new Refusal(memberFailures.account_exists) : error;
    });
    return {
      ...(await acceptInvitation(scope, userId, token)),
      ...(await startSession(scope, userId, { method: 'invitation', browser })),
    };
  });
}

/** Somebody with a second factor gives it first, and then accepts. */
export async function joinWithPassword(
  scope: InstallationScope,
  { token, password, email }: JoinSignInInput & { email: string },
  browser: Browser,
): Promise<Started> {
  const signedIn = await signIn(scope, { email, password }, browser);
  if (!signedIn.isPending) await acceptInvitation(scope, signedIn.userId, token);
  return signedIn;
}
