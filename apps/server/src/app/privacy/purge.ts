import { PURGE_AFTER_DAYS } from '@postern/contract/retention';
import type { InstallationScope } from '../../platform/db/scope.ts';
import type { Logger } from '../../platform/log.ts';
import { DAY_MS } from './retention.ts';

const HOUR_MS = 3_600_000;

/** Deletes what has long stopped working and still holds addresses. Links under a legal hold stay. */
export async function purgeStale({ db }: InstallationScope, now: Date): Promise<void> {
  const over = (days: number): { lt: Date } => ({ lt: new Date(now.getTime() - days * DAY_MS) });
  await db.session.deleteMany({ where: { expiresAt: over(0) } });
  await db.passwordReset.deleteMany({ where: { expiresAt: over(0) } });
  await db.customerSession.deleteMany({ where: { expiresAt: over(PURGE_AFTER_DAYS.customerSession) } });
  await db.failedSignIn.deleteMany({ where: { createdAt: over(PURGE_AFTER_DAYS.failedSignIn) } });
  await db.memberInvitation.deleteMany({ where: { expiresAt: over(PURGE_AFTER_DAYS.memberInvitation) } });
  await db.link.deleteMany({
    where: {
      expiresAt: over(PURGE_AFTER_DAYS.link),
      engagement: { legalHolds: { none: { liftedAt: null } } },
    },
  });
}

/** Not a job, since jobs see one workspace and some of these rows belong to none. Returns its stop. */
export function startPurging(installation: InstallationScope, log: Logger): () => Promise<void> {
  let running = Promise.resolve();
  function purge(): void {
    running = purgeStale(installation, new Date()).catch((err) => log.warn({ err }, 'Purging failed'));
  }
  const timer = setInterval(purge, HOUR_MS).unref();
  purge();
  return () => {
    clearInterval(timer);
    return running;
  };
}
