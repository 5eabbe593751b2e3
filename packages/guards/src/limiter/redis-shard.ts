import type { RedisConnection } from './redis-connection.ts';
import { runScript, type ScriptCheck } from './redis-script.ts';

/** Keys that may share a script call: all keys of a single Redis, or those of one Cluster slot. */
export class RedisShard {
  readonly keyPrefix: string;
  readonly #deadlineMs: number;
  /** Redis's clock minus ours. It errs on the high side, so an answer that is in time is never dropped. */
  #clockOffsetMs: number | undefined = undefined;

  constructor(keyPrefix: string, deadlineMs: number) {
    this.keyPrefix = keyPrefix;
    this.#deadlineMs = deadlineMs;
  }

  /** A call that a frozen Redis finds in its socket on waking was decided long ago, and must not count. */
  async run(connection: RedisConnection, checks: readonly ScriptCheck[]): Promise<number[]> {
    const giveUpAt = performance.now() + this.#deadlineMs;
    if (connection.client.status !== 'ready') {
      await connection.ready();
      if (performance.now() > giveUpAt) throw this.#lateError();
    }

    const sentAt = performance.now();
    const notAfterMs = this.#clockOffsetMs === undefined ? 0 : Math.ceil(giveUpAt + this.#clockOffsetMs);
    const { redisTimeMs, outcomes } = await runScript(connection.client, checks, notAfterMs);
    this.#clockOffsetMs = redisTimeMs + 1 - sentAt;
    if (outcomes.length !== checks.length) throw this.#lateError();
    return outcomes;
  }

  runWithinDeadline(connection: RedisConnection, checks: readonly ScriptCheck[]): Promise<number[]> {
    return new Promise((resolve, reject) => {
      // Timers fire before sockets are read. If it was this process that stalled, the answer may be waiting.
      const timer = setTimeout(() => setImmediate(() => reject(this.#lateError())), this.#deadlineMs);
      this.run(connection, checks)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  #lateError(): Error {
    return new Error(`Redis did not answer within ${this.#deadlineMs} ms`);
  }
}

const CLUSTER_SHARDS = 32;

/** The first braces of a key decide its slot, so braces in a caller's key change nothing. */
export function createShards(prefix: string, isCluster: boolean, deadlineMs: number): RedisShard[] {
  if (!isCluster) return [new RedisShard(prefix, deadlineMs)];
  return Array.from(
    { length: CLUSTER_SHARDS },
    (_, index) => new RedisShard(`${prefix}{${index}}`, deadlineMs),
  );
}

/** Every replica must pick the same shard, so this hash is part of the stored format. */
export function shardIndex(key: string, shardCount: number): number {
  if (shardCount === 1) return 0;
  let sum = 0;
  for (let index = 0; index < key.length; index++) sum = (sum * 31 + key.charCodeAt(index)) % 65_521;
  return sum % shardCount;
}
