import { randomUUID } from 'node:crypto';
import { openLimiter } from '../../../platform/access/open-limiter.ts';
import type { Settings } from '../../../platform/settings.ts';
import type { Finding } from './check.ts';

const DEADLINE_MS = 5000;
// Enough to meet every node of a Cluster.
const KEYS = 100;

/** Has the store count made-up calls, since one that answers may still be unable to: a replica, for one. */
export async function checkLimits(settings: Settings): Promise<Finding> {
  if (!settings.REDIS_URL && !settings.RATE_LIMIT_STORE) {
    return [
      'skipped',
      'Neither REDIS_URL nor RATE_LIMIT_STORE is set, so each replica counts its own limits.',
    ];
  }
  let fault: string | undefined;
  const limiter = await openLimiter(settings, {
    deadlineMs: DEADLINE_MS,
    onEvent(event) {
      if (event.type === 'limiter_degraded') fault = event.message;
    },
  });
  const rate = { limit: 1, windowMs: 1000 };
  await Promise.all(Array.from({ length: KEYS }, () => limiter.check(`doctor:${randomUUID()}`, rate)));
  await limiter.close();
  return fault ? ['failed', fault] : ['ok', 'It counts calls, so replicas share their limits.'];
}
