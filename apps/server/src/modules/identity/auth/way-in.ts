import { authFailures } from '@postern/contract/auth';
import type { Failure } from '@postern/contract/errors';
import { ssoFailures } from '@postern/contract/sso';
import type { SignInMethod, SignInPolicy, User } from '../../../generated/prisma/client.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { isSsoRequired } from '../sso/requirement.ts';

/** Whom the provider asks for a second factor never adds one here, so their password could add its own for ever. */
async function reliesOnProvider(scope: InstallationScope, userId: string): Promise<boolean> {
  if (!(await readPolicy(scope)).requireSecondFactor) return false;
  return (await scope.db.ssoIdentity.count({ where: { userId } })) > 0 && !(await hasFactor(scope, userId));
}

/** Why this user may not come in this way, if so. Asked for every new session, and of every Firebase cookie. */
export async function objectionTo(
  scope: InstallationScope,
  user: User,
  method: SignInMethod,
): Promise<Failure | null> {
  if (user.disabledAt || user.kind !== 'staff') return authFailures.wrong_credentials;
  if (method === 'sso') return null;
  const isSsoOnly = (await isSsoRequired(scope, user.email)) || (await reliesOnProvider(scope, user.id));
  return isSsoOnly ? ssoFailures.sso_required : null;
}

export function readPolicy({ db }: InstallationScope): Promise<SignInPolicy> {
  return db.signInPolicy.findFirstOrThrow();
}

export async function hasFactor({ db }: InstallationScope, userId: string): Promise<boolean> {
  const withFactor = [{ passkeys: { some: {} } }, { authenticator: { isNot: null } }];
  return (await db.user.count({ where: { id: userId, OR: withFactor } })) > 0;
}

/** Whoever has a second factor is asked for it, whether or not the owner requires one. */
export async function needsSecondFactor(scope: InstallationScope, userId: string): Promise<boolean> {
  return (await readPolicy(scope)).requireSecondFactor || hasFactor(scope, userId);
}
