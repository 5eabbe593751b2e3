import type { DecodedIdToken } from 'firebase-admin/auth';
import type { Caller } from '../../../platform/access/find-session.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { objectionTo } from '../auth/way-in.ts';
import { isSsoRequired } from '../sso/requirement.ts';
import { matchUser } from './match-user.ts';

/** Null if the user is disabled, or has ended their Firebase sessions since this sign-in. */
export async function findFirebaseCaller(
  scope: InstallationScope,
  claims: DecodedIdToken,
): Promise<Caller | null> {
  // Matching would already tie the user to this Firebase account, and end their sessions.
  if (await isSsoRequired(scope, claims.email?.toLowerCase() ?? null)) return null;
  const user = await matchUser(scope, claims);
  const { id, isOwner } = user;
  const signedInAt = new Date(claims.auth_time * 1000);
  const ended = await scope.db.firebaseCutoff.count({ where: { userId: id, endedAt: { gte: signedInAt } } });
  return ended || (await objectionTo(scope, user, 'firebase')) ? null : { id, isOwner };
}

/** A Firebase cookie has no row to delete, so all of the user's end together. */
export async function endFirebaseSessions({ db }: InstallationScope, userId: string): Promise<void> {
  const endedAt = new Date();
  await db.firebaseCutoff.upsert({ where: { userId }, create: { userId, endedAt }, update: { endedAt } });
}
