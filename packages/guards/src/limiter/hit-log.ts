/** The times at which one key's calls passed, oldest first. Also a node of a `RecencyList`. */
export class HitLog {
  readonly key: string;
  readonly windowMs: number;
  blocked = false;
  /** The store's last reset of this bucket that has been applied here. */
  resetAtUs = 0;
  older: HitLog | undefined = undefined;
  newer: HitLog | undefined = undefined;
  #times: number[];
  /** One for each time. Absent while every hit has cost 1. */
  #costs: number[] | undefined;
  /** Hits before this index have left the window. They are cut off in bulk, which keeps a call O(1). */
  #start = 0;
  #used: number;

  constructor(key: string, windowMs: number, time: number, cost: number) {
    this.key = key;
    this.windowMs = windowMs;
    this.#times = [time];
    this.#costs = cost === 1 ? undefined : [cost];
    this.#used = cost;
  }

  /** The units that are still in the window. */
  used(now: number): number {
    this.forgetUpTo(now - this.windowMs);
    return this.#used;
  }

  forgetUpTo(cutoff: number): void {
    const times = this.#times;
    let start = this.#start;
    for (; start < times.length && (times[start] ?? cutoff) <= cutoff; start++) {
      this.#used -= this.#costs?.[start] ?? 1;
    }
    if (start > 0 && start * 2 >= times.length) {
      this.#times = times.slice(start);
      this.#costs = this.#costs?.slice(start);
      start = 0;
    }
    this.#start = start;
  }

  /** Gives the time as it was kept: a store's answers may overtake each other, and the log must stay in order. */
  add(time: number, cost: number): number {
    const times = this.#times;
    const kept = times.length > 0 ? Math.max(time, times[times.length - 1] ?? time) : time;
    if (cost !== 1) this.#costs ??= times.map(() => 1);
    times.push(kept);
    this.#costs?.push(cost);
    this.#used += cost;
    return kept;
  }

  remove(time: number, cost: number): void {
    const index = this.#times.findLastIndex((each, at) => each === time && (this.#costs?.[at] ?? 1) === cost);
    if (index < this.#start) return;
    this.#times.splice(index, 1);
    this.#costs?.splice(index, 1);
    this.#used -= cost;
  }

  /** The time until `units` more have left the window. */
  waitMs(units: number, now: number): number {
    const costs = this.#costs;
    let index = this.#start + units - 1;
    if (costs) {
      index = this.#start;
      for (let freed = costs[index] ?? units; freed < units; freed += costs[index] ?? units) index++;
    }
    return Math.max(1, Math.ceil((this.#times[index] ?? now) - now + this.windowMs));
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
