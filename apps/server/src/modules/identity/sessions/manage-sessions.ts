import type { SessionList } from '@postern/contract/sessions';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { endSessionsBut, liveSessions } from './own-session.ts';

const MAX_LISTED = 100;

export async function listSessions(
  scope: InstallationScope,
  userId: string,
  currentHash: string | null,
): Promise<SessionList> {
  const sessions = await scope.db.session.findMany({
    where: { userId, ...(await liveSessions(scope)) },
    orderBy: { lastSeenAt: 'desc' },
    take: MAX_LISTED,
  });
  return sessions
    .map((session) => ({ ...session, isCurrent: session.tokenHash === currentHash }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}

export function endSession(scope: InstallationScope, userId: string, id: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.session.delete({ where: { id, userId } });
    await recordAudit(scope, 'user.session_ended', userId);
  });
}

export function endOtherSessions(
  scope: InstallationScope,
  userId: string,
  currentHash: string | null,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    await endSessionsBut(scope, userId, currentHash);
    await recordAudit(scope, 'user.other_sessions_ended', userId);
  });
}

/** The owner's, for somebody whose device is lost. They can sign in again. */
export function endAllSessions(scope: InstallationScope, userId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    await scope.db.user.findUniqueOrThrow({ where: { id: userId, kind: 'staff' } });
    await endSessionsBut(scope, userId, null);
    await recordAudit(scope, 'user.all_sessions_ended', userId);
  });
}
