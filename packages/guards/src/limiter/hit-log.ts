/** The times at which one key's calls passed, oldest first. Also a node of a `RecencyList`. */
export class HitLog {
  readonly key: string;
  readonly windowMs: number;
  blocked = false;
  older: HitLog | undefined = undefined;
  newer: HitLog | undefined = undefined;
  #times: number[];
  /** Times before this index have left the window. They are cut off in bulk, which keeps a call O(1). */
  #start = 0;

  constructor(key: string, windowMs: number, firstHit: number) {
    this.key = key;
    this.windowMs = windowMs;
    this.#times = [firstHit];
  }

  /** How many hits are still in the window. */
  count(now: number): number {
    const times = this.#times;
    const cutoff = now - this.windowMs;
    let start = this.#start;
    while (start < times.length && (times[start] ?? now) <= cutoff) start++;
    if (start > 0 && start * 2 >= times.length) {
      this.#times = times.slice(start);
      start = 0;
    }
    this.#start = start;
    return this.#times.length - start;
  }

  add(time: number): void {
    this.#times.push(time);
  }

  remove(time: number): void {
    const index = this.#times.lastIndexOf(time);
    if (index >= this.#start) this.#times.splice(index, 1);
  }

  /** The time until fewer than `limit` hits are in the window. */
  waitMs(limit: number, now: number): number {
    const blockingHit = this.#times[this.#times.length - limit] ?? now;
    return Math.max(1, Math.ceil(blockingHit - now + this.windowMs));
  }
}

/** Logs in the order of their last use. */
export class RecencyList {
  size = 0;
  oldest: HitLog | undefined = undefined;
  #newest: HitLog | undefined = undefined;

  append(log: HitLog): void {
    log.older = this.#newest;
    log.newer = undefined;
    if (this.#newest) this.#newest.newer = log;
    else this.oldest = log;
    this.#newest = log;
    this.size++;
  }

  remove(log: HitLog): void {
    if (log.older) log.older.newer = log.newer;
    else this.oldest = log.newer;
    if (log.newer) log.newer.older = log.older;
    else this.#newest = log.older;
    this.size--;
  }
}
