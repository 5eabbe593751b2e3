import { hashToken } from '../auth/tokens.ts';
import type { GuardEventHook } from '../events.ts';
import { MemoryStore } from './memory-store.ts';
import type { RedisClient } from './redis-connection.ts';
import { RedisStore } from './redis-store.ts';
import type { Limiter } from './types.ts';

export interface LimiterOptions {
  /** A URL, or an ioredis `Redis` or `Cluster`. Without it, each process limits on its own. */
  redis?: string | RedisClient;
  /** The most keys held in memory. 100,000 by default. */
  maxKeys?: number;
  /** How long a call waits for Redis before memory decides. 100 by default. */
  deadlineMs?: number;
  /** Starts every Redis key. `rl:` by default. */
  prefix?: string;
  /** Told when Redis is lost, and when it is back. */
  onEvent?: GuardEventHook;
}

/** Longer keys are hashed, so that `maxKeys` bounds bytes as well. */
const MAX_KEY_LENGTH = 128;

export function assertCount(name: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 1) {
    throw new RangeError(`${name} must be a whole number of 1 or more, not ${value}.`);
  }
}

/**
 * An exact sliding window: in no span of `windowMs` do more than `limit` calls of one key pass.
 * @example
 * const limiter = createLimiter({ redis: process.env.REDIS_URL });
 * const { allowed, retryAfterMs } = await limiter.check('user:42', { limit: 60, windowMs: 60_000 });
 */
export function createLimiter(options: LimiterOptions = {}): Limiter {
  const { redis, maxKeys = 100_000, deadlineMs = 100, prefix = 'rl:', onEvent } = options;
  assertCount('maxKeys', maxKeys);
  assertCount('deadlineMs', deadlineMs);
  const memory = new MemoryStore(maxKeys);
  const shared = redis ? new RedisStore(memory, { redis, prefix, deadlineMs, onEvent }) : undefined;
  const store = shared ?? memory;

  return {
    async check(key, { limit, windowMs }) {
      assertCount('limit', limit);
      assertCount('windowMs', windowMs);
      return store.take(
        key.length > MAX_KEY_LENGTH ? hashToken(key) : key,
        limit,
        windowMs,
        performance.now(),
      );
    },
    async close() {
      await shared?.close();
    },
  };
}
