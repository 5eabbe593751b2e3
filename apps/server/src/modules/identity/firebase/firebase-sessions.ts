import type { DecodedIdToken } from 'firebase-admin/auth';
import type { User } from '../../../generated/prisma/client.ts';
import type { Caller } from '../../../platform/access/find-session.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { needsSecondFactor, objectionTo, readPolicy } from '../auth/way-in.ts';
import { isSsoRequired } from '../sso/requirement.ts';
import { matchUser } from './match-user.ts';

/** Null if the user may not come this way, or has ended their Firebase sessions since this sign-in. */
export async function findFirebaseUser(
  scope: InstallationScope,
  claims: DecodedIdToken,
): Promise<User | null> {
  // Matching would already tie the user to this Firebase account, and end their sessions.
  if (await isSsoRequired(scope, claims.email?.toLowerCase() ?? null)) return null;
  const user = await matchUser(scope, claims);
  const where = { userId: user.id, endedAt: { gte: new Date(claims.auth_time * 1000) } };
  const ended = await scope.db.firebaseCutoff.count({ where });
  return ended || (await objectionTo(scope, user, 'firebase')) ? null : user;
}

/** Firebase's cookie can record neither a second factor nor when it was last used. */
export async function needsOwnSession(scope: InstallationScope, userId: string): Promise<boolean> {
  return (await readPolicy(scope)).idleMinutes !== null || needsSecondFactor(scope, userId);
}

export async function findFirebaseCaller(
  scope: InstallationScope,
  claims: DecodedIdToken,
): Promise<Caller | null> {
  const user = await findFirebaseUser(scope, claims);
  if (!user || (await needsOwnSession(scope, user.id))) return null;
  return { id: user.id, isOwner: user.isOwner, firebaseSignInAt: new Date(claims.auth_time * 1000) };
}

/** A Firebase cookie has no row to delete, so all of the user's end together. */
export async function endFirebaseSessions({ db }: InstallationScope, userId: string): Promise<void> {
  const endedAt = new Date();
  await db.firebaseCutoff.upsert({ where: { userId }, create: { userId, endedAt }, update: { endedAt } });
}
