import type { InstallationScope } from '../../platform/db/scope.ts';
import { purgeDrafts } from '../../platform/files/store-file.ts';
import { repeat } from '../../platform/jobs/repeat.ts';
import type { Logger } from '../../platform/log.ts';
import { DAY_MS } from './retention.ts';

const HOUR_MS = 3_600_000;

export async function purgeStale(installation: InstallationScope, now: Date): Promise<void> {
  const over = (days: number): { lt: Date } => ({ lt: new Date(now.getTime() - days * DAY_MS) });
  for (const { purge } of installation.features) await purge?.(installation, over);
  await purgeDrafts(installation, new Date(now.getTime() - HOUR_MS));
}

/** Not a job, since jobs see one workspace and some stale rows belong to none. Returns its stop. */
export function startPurging(installation: InstallationScope, log: Logger): () => Promise<void> {
  return repeat(() => purgeStale(installation, new Date()), {
    everyMs: HOUR_MS,
    firstAfterMs: 0,
    onError: (err) => log.warn({ err }, 'Purging failed'),
  });
}
