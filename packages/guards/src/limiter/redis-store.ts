import { randomUUID } from 'node:crypto';
import type { GuardEventHook } from '../events.ts';
import type { MemoryStore } from './memory-store.ts';
import { openConnection, type RedisClient, type RedisConnection } from './redis-connection.ts';
import { RedisHealth } from './redis-health.ts';
import type { ScriptCheck } from './redis-script.ts';
import { createShards, type RedisShard, shardIndex } from './redis-shard.ts';
import type { Decision } from './types.ts';

export interface RedisStoreOptions {
  redis: string | RedisClient;
  prefix: string;
  deadlineMs: number;
  onEvent: GuardEventHook | undefined;
}

interface WaitingCheck extends ScriptCheck {
  key: string;
  askedAt: number;
  local: Decision;
  resolve: (decision: Decision) => void;
}

/** A script blocks Redis while it runs. Smaller calls also let Redis and this process work side by side. */
const MAX_CHECKS_PER_CALL = 32;

/**
 * Shares the window through Redis. Memory decides every call first, so its answer is ready when Redis fails,
 * and calls that passed during an outage still hold their client back after it.
 */
export class RedisStore {
  readonly #memory: MemoryStore;
  readonly #connection: Promise<RedisConnection>;
  readonly #shards: RedisShard[];
  readonly #health: RedisHealth;
  #waiting: Map<RedisShard, WaitingCheck[]> = new Map();

  constructor(memory: MemoryStore, { redis, prefix, deadlineMs, onEvent }: RedisStoreOptions) {
    this.#memory = memory;
    this.#shards = createShards(prefix, typeof redis !== 'string' && redis.isCluster, deadlineMs);
    this.#health = new RedisHealth({ probe: () => this.#probe(), deadlineMs, onEvent });
    this.#connection = openConnection(redis);
    this.#connection.catch((error) => this.#health.fail(error));
  }

  take(key: string, limit: number, windowMs: number, askedAt: number): Decision | Promise<Decision> {
    const local = this.#memory.take(key, limit, windowMs, askedAt);
    const shard = this.#shards[shardIndex(key, this.#shards.length)];
    if (!shard || !this.#health.up) return local;

    return new Promise((resolve) => {
      if (this.#waiting.size === 0) setImmediate(() => this.#flush());
      const checks = this.#waiting.get(shard) ?? [];
      const redisKey = `${shard.keyPrefix}${windowMs}:${key}`;
      checks.push({ redisKey, limit, windowMs, mayPass: local.allowed, key, askedAt, local, resolve });
      if (checks.length === 1) this.#waiting.set(shard, checks);
    });
  }

  async close(): Promise<void> {
    this.#health.close();
    const connection = await this.#connection.catch(() => undefined);
    connection?.close();
  }

  #flush(): void {
    const waiting = this.#waiting;
    this.#waiting = new Map();
    for (const [shard, checks] of waiting) {
      for (let start = 0; start < checks.length; start += MAX_CHECKS_PER_CALL) {
        void this.#send(shard, checks.slice(start, start + MAX_CHECKS_PER_CALL));
      }
    }
  }

  async #send(shard: RedisShard, checks: WaitingCheck[]): Promise<void> {
    let outcomes: number[] = [];
    try {
      const connection = await this.#connection;
      if (this.#health.up) outcomes = await shard.runWithinDeadline(connection, checks);
    } catch (error) {
      this.#health.fail(error);
    }
    for (const [index, check] of checks.entries()) check.resolve(this.#decide(check, outcomes[index]));
  }

  #decide({ key, limit, windowMs, askedAt, local }: WaitingCheck, outcome: number | undefined): Decision {
    if (outcome === undefined) return local;
    if (outcome >= 0) {
      return {
        allowed: true,
        remaining: Math.min(outcome, local.remaining),
        retryAfterMs: 0,
        source: 'redis',
      };
    }
    if (local.allowed) this.#memory.giveBack(key, windowMs, askedAt);
    // Asked anew, since the hits behind a local refusal may have been given back meanwhile.
    const localWaitMs = this.#memory.waitMs(key, limit, windowMs, performance.now());
    const retryAfterMs = Math.max(-1 - outcome, localWaitMs, 1);
    return { allowed: false, remaining: 0, retryAfterMs, source: 'redis' };
  }

  /**
   * A real write to every shard, because a full or read-only Redis still answers PING. The key is new each time:
   * a full Redis lets a script that has trimmed an old key go on writing.
   */
  async #probe(): Promise<unknown> {
    const connection = await this.#connection;
    const probe = { limit: 1, windowMs: 1, mayPass: true };
    const id = randomUUID();
    return Promise.all(
      this.#shards.map((shard) =>
        shard.run(connection, [{ ...probe, redisKey: `${shard.keyPrefix}probe:${id}` }]),
      ),
    );
  }
}
