import type { GuardEventHook } from '../events.ts';
import { assertCount, toCharge, toCharges } from './charges.ts';
import { MemoryStore } from './memory-store.ts';
import { Meter, type Outcome } from './meter.ts';
import { type PostgresPool, postgresStore } from './postgres/postgres-store.ts';
import type { RedisSource } from './redis/connection.ts';
import { redisStore } from './redis/redis-store.ts';
import type { LimiterStore } from './store.ts';
import { StoreQueue } from './store-queue.ts';
import type { Decision, JointDecision, KeyedRate, Limiter, MeteringLimiter, Reservation } from './types.ts';

/** Give one of `redis`, `postgres` and `store`. With none, each process limits on its own. */
export interface LimiterOptions {
  /** A URL, a client of ioredis or node-redis, or a function that runs `EVAL` over HTTP. */
  redis?: RedisSource | undefined;
  /** A `pg` pool. The limiter makes its own tables. */
  postgres?: PostgresPool | undefined;
  store?: LimiterStore | undefined;
  /** The most keys held in memory. 100,000 by default. */
  maxKeys?: number;
  /** How long a call waits for the store before memory decides. By default 100, and 500 for HTTP or PostgreSQL. */
  deadlineMs?: number;
  /** Starts every key in Redis or PostgreSQL. `rl:` by default. */
  prefix?: string;
  /** Told when the store is lost, and when it is back. */
  onEvent?: GuardEventHook;
  /** Memory's clock in milliseconds, for tests. `performance.now` by default. */
  now?: () => number;
}

const ownChecks: WeakSet<object> = new WeakSet();

/** False for a limiter of your own, and for one of ours whose `check` has been replaced. */
export function hasOwnCheck(limiter: Limiter): limiter is MeteringLimiter {
  return ownChecks.has(limiter.check) && 'reserve' in limiter;
}

function storeOf({ redis, postgres, store, prefix = 'rl:' }: LimiterOptions): LimiterStore | undefined {
  if ([redis, postgres, store].filter(Boolean).length > 1) {
    throw new TypeError('A limiter has one store. Give only one of redis, postgres and store.');
  }
  if (redis) return redisStore(redis, prefix);
  return postgres ? postgresStore(postgres, { prefix }) : store;
}

const onlyDecision = ({ decisions }: Outcome): Decision => decisions[0] as Decision;

/**
 * An exact sliding window: in no span of `windowMs` do more than `limit` units of one key pass.
 * @example
 * const limiter = createLimiter({ redis: process.env.REDIS_URL });
 * const { allowed, retryAfterMs } = await limiter.check('user:42', { limit: 60, windowMs: 60_000 });
 */
export function createLimiter(options: LimiterOptions = {}): MeteringLimiter {
  const { maxKeys = 100_000, onEvent, now = () => performance.now() } = options;
  assertCount('maxKeys', maxKeys);
  if (options.deadlineMs !== undefined) assertCount('deadlineMs', options.deadlineMs);
  const store = storeOf(options);
  const queue = store && new StoreQueue(store, options.deadlineMs ?? store.deadlineMs ?? 100, onEvent);
  const memory = new MemoryStore(maxKeys);
  const meter = new Meter(memory, queue, now);

  function reserve(rates: readonly KeyedRate[]): Promise<Reservation> {
    const { charges, places } = toCharges(rates);
    return meter.decide('charge', charges, (outcome) => {
      let refunded: Promise<void> | undefined;
      let retryAfterMs = 0;
      for (const decision of outcome.decisions) retryAfterMs = Math.max(retryAfterMs, decision.retryAfterMs);
      return {
        allowed: outcome.allowed,
        retryAfterMs,
        source: outcome.decisions[0]?.source ?? 'memory',
        decisions: places.map((place) => outcome.decisions[place] as Decision),
        refund: () => (refunded ??= outcome.allowed ? meter.refund(charges, outcome) : Promise.resolve()),
      };
    });
  }

  // Not `async` functions, which would wrap the meter's promise in another.
  const limiter: MeteringLimiter = {
    check(key, rate) {
      try {
        const charge = toCharge(key, rate);
        return queue
          ? meter.decide('charge', [charge], onlyDecision)
          : Promise.resolve(memory.take(charge, now()));
      } catch (error) {
        return Promise.reject(error);
      }
    },
    reserve(rates) {
      try {
        return reserve(rates);
      } catch (error) {
        return Promise.reject(error);
      }
    },
    async checkAll(rates): Promise<JointDecision> {
      const { refund: _refund, ...decision } = await reserve(rates);
      return decision;
    },
    peek: async (key, rate) => meter.decide('peek', [toCharge(key, rate)], onlyDecision),
    reset: async (key, { windowMs }) => meter.reset(toCharge(key, { limit: 0, windowMs, cost: 0 })),
    close: async () => queue?.close(),
  };
  ownChecks.add(limiter.check);
  return limiter;
}
