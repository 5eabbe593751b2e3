import { HitLog, RecencyList } from './hit-log.ts';
import type { Decision } from './types.ts';

/**
 * An exact sliding window for at most `maxKeys` keys, with no timers.
 * Keys whose last call was refused are kept apart, so that a flood of new keys pushes out only its own kind.
 */
export class MemoryStore {
  readonly #maxKeys: number;
  readonly #logsByWindow: Map<number, Map<string, HitLog>> = new Map();
  readonly #open: RecencyList = new RecencyList();
  readonly #blocked: RecencyList = new RecencyList();

  constructor(maxKeys: number) {
    this.#maxKeys = maxKeys;
  }

  get size(): number {
    return this.#open.size + this.#blocked.size;
  }

  take(key: string, limit: number, windowMs: number, now: number): Decision {
    const log = this.#logsByWindow.get(windowMs)?.get(key);
    if (!log) {
      this.#admit(new HitLog(key, windowMs, now), now);
      return { allowed: true, remaining: limit - 1, retryAfterMs: 0, source: 'memory' };
    }
    const used = log.count(now);
    this.#touch(log, used >= limit);
    if (used >= limit)
      return { allowed: false, remaining: 0, retryAfterMs: log.waitMs(limit, now), source: 'memory' };
    log.add(now);
    return { allowed: true, remaining: limit - used - 1, retryAfterMs: 0, source: 'memory' };
  }

  /** Takes back the hit made at `time`, for a call that was refused after all. */
  giveBack(key: string, windowMs: number, time: number): void {
    const log = this.#logsByWindow.get(windowMs)?.get(key);
    if (!log) return;
    log.remove(time);
    this.#touch(log, true);
  }

  /** The time until a call would pass. Counts nothing. */
  waitMs(key: string, limit: number, windowMs: number, now: number): number {
    const log = this.#logsByWindow.get(windowMs)?.get(key);
    return log && log.count(now) >= limit ? log.waitMs(limit, now) : 0;
  }

  #listOf(log: HitLog): RecencyList {
    return log.blocked ? this.#blocked : this.#open;
  }

  #touch(log: HitLog, blocked: boolean): void {
    this.#listOf(log).remove(log);
    log.blocked = blocked;
    this.#listOf(log).append(log);
  }

  #admit(log: HitLog, now: number): void {
    if (this.#blocked.oldest?.count(now) === 0) this.#drop(this.#blocked.oldest);
    if (this.#open.oldest?.count(now) === 0) this.#drop(this.#open.oldest);
    if (this.size >= this.#maxKeys) {
      // Blocked keys may not take all the room, or newcomers would push each other out before reaching a limit.
      const crowded = this.#open.size * 4 < this.#maxKeys;
      this.#drop(crowded ? this.#blocked.oldest : this.#open.oldest);
    }

    const logs = this.#logsByWindow.get(log.windowMs);
    if (logs) logs.set(log.key, log);
    else this.#logsByWindow.set(log.windowMs, new Map([[log.key, log]]));
    this.#open.append(log);
  }

  #drop(log: HitLog | undefined): void {
    if (!log) return;
    this.#listOf(log).remove(log);
    const logs = this.#logsByWindow.get(log.windowMs);
    logs?.delete(log.key);
    if (logs?.size === 0) this.#logsByWindow.delete(log.windowMs);
  }
}
