import { createLimiter, type LimiterOptions, type MeteringLimiter } from '@postern/guards';
import { connectDatabase } from '../db/open-database.ts';
import type { Settings } from '../settings.ts';

/** The limiter on the store that the settings name: Redis, PostgreSQL, or none. */
export async function openLimiter(
  settings: Settings,
  options: Pick<LimiterOptions, 'onEvent' | 'deadlineMs'>,
): Promise<MeteringLimiter> {
  if (!settings.RATE_LIMIT_STORE) return createLimiter({ ...options, redis: settings.REDIS_URL });

  // Connections of its own, so that a rush of slow requests does not look like an outage.
  const database = await connectDatabase(settings);
  async function query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    return { rows: values ? await database.query(text, values) : await database.exec(text).then(() => []) };
  }
  const limiter = createLimiter({ ...options, postgres: { query } });
  return { ...limiter, close: () => limiter.close().then(() => database.close()) };
}
