import { HitLog, RecencyList } from './hit-log.ts';
import type { Charge } from './store.ts';
import type { Decision } from './types.ts';

function waitMs(
  log: HitLog | undefined,
  { limit, windowMs, cost }: Charge,
  used: number,
  now: number,
): number {
  if (used + cost <= limit) return 0;
  return log && cost <= limit ? log.waitMs(used + cost - limit, now) : windowMs;
}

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

  /** Decides one charge, and makes it if it fits. */
  take(charge: Charge, now: number): Decision {
    const log = this.#find(charge);
    const used = log ? log.used(now) : 0;
    const retryAfterMs = waitMs(log, charge, used, now);
    if (retryAfterMs === 0) this.#add(log, charge, now, 0);
    else if (log) this.#touch(log, true);
    const remaining = Math.max(0, charge.limit - used - (retryAfterMs === 0 ? charge.cost : 0));
    return { allowed: retryAfterMs === 0, remaining, retryAfterMs, source: 'memory' };
  }

  /** What `take` would find. Changes nothing. */
  peek(charge: Charge, now: number): Decision {
    const log = this.#find(charge);
    const used = log ? log.used(now) : 0;
    const retryAfterMs = waitMs(log, charge, used, now);
    const remaining = Math.max(0, charge.limit - used);
    return { allowed: retryAfterMs === 0, remaining, retryAfterMs, source: 'memory' };
  }

  /** Notes a call that passed. Gives the time by which `refund` finds it. */
  add(charge: Charge, time: number, resetAtUs: number): number {
    return this.#add(this.#find(charge), charge, time, resetAtUs);
  }

  noteRefusal(charge: Charge): void {
    const log = this.#find(charge);
    if (log) this.#touch(log, true);
  }

  refund(charge: Charge, time: number): void {
    this.#find(charge)?.remove(time, charge.cost);
  }

  reset(charge: Charge): void {
    this.#drop(this.#find(charge));
  }

  /** Applies a reset that the store reports, once. `time` is its moment on this process's clock. */
  heedReset(charge: Charge, resetAtUs: number, time: number): void {
    const log = this.#find(charge);
    if (!log || log.resetAtUs === resetAtUs) return;
    log.resetAtUs = resetAtUs;
    log.forgetUpTo(time);
  }

  #find({ key, windowMs }: Charge): HitLog | undefined {
    return this.#logsByWindow.get(windowMs)?.get(key);
  }

  #add(log: HitLog | undefined, { key, windowMs, cost }: Charge, time: number, resetAtUs: number): number {
    if (cost === 0) return time;
    if (log) {
      this.#touch(log, false);
      return log.add(time, cost);
    }
    const first = new HitLog(key, windowMs, time, cost);
    first.resetAtUs = resetAtUs;
    this.#admit(first, time);
    return time;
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
    if (this.#blocked.oldest?.used(now) === 0) this.#drop(this.#blocked.oldest);
    if (this.#open.oldest?.used(now) === 0) this.#drop(this.#open.oldest);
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
