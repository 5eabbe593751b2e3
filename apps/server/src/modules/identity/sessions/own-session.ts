import type { Prisma, Session } from '../../../generated/prisma/client.ts';
import { MINUTE_MS } from '../../../platform/access/limits.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { readPolicy } from '../auth/way-in.ts';
import { endFirebaseSessions } from '../firebase/firebase-sessions.ts';

const RECENT_MS: number = 5 * MINUTE_MS;

export function isRecent(provenAt: Date | null | undefined): boolean {
  return !!provenAt && Date.now() - provenAt.getTime() < RECENT_MS;
}

/** The sessions that open the dashboard. `find-session.ts` asks the same in SQL. */
export async function liveSessions(scope: InstallationScope): Promise<Prisma.SessionWhereInput> {
  const { requireSecondFactor, idleMinutes } = await readPolicy(scope);
  return {
    isPending: false,
    expiresAt: { gt: new Date() },
    ...(requireSecondFactor && { hasSecondFactor: true }),
    ...(idleMinutes && { lastSeenAt: { gt: new Date(Date.now() - idleMinutes * MINUTE_MS) } }),
  };
}

/** One that is live, or that waits for its second step. */
export async function findOwnSession(
  scope: InstallationScope,
  tokenHash: string | null,
): Promise<Session | null> {
  if (!tokenHash) return null;
  const pending = { isPending: true, expiresAt: { gt: new Date() } };
  return scope.db.session.findFirst({
    where: { tokenHash, user: { disabledAt: null }, OR: [pending, await liveSessions(scope)] },
  });
}

export async function markSeen({ db }: InstallationScope, tokenHash: string): Promise<void> {
  await db.session.updateMany({ where: { tokenHash }, data: { lastSeenAt: new Date() } });
}

/** Firebase's too. With null, none is kept. */
export async function endSessionsBut(
  scope: InstallationScope,
  userId: string,
  tokenHash: string | null,
): Promise<void> {
  await scope.db.session.deleteMany({
    where: { userId, ...(tokenHash && { tokenHash: { not: tokenHash } }) },
  });
  await endFirebaseSessions(scope, userId);
}
