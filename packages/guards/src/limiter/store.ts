/** Units asked of a bucket. A key has one bucket for each window. */
export interface Charge {
  key: string;
  limit: number;
  windowMs: number;
  cost: number;
}

/** No bucket occurs twice in one step. */
export interface Step {
  /**
   * - `charge`: adds a hit to every bucket if all have room, and otherwise to none.
   * - `peek`: changes nothing.
   * - `refund`: removes one hit of this cost that was made at `timeUs`, if it is still there.
   * - `reset`: removes the hits made `timeUs` ago or earlier, and keeps that moment as `resetAtUs` for a window.
   */
  kind: 'charge' | 'peek' | 'refund' | 'reset';
  charges: readonly Charge[];
  timeUs: number;
}

/** A bucket as a step found it. Times are microseconds on the store's own clock. */
export interface BucketState {
  /** The units of the hits in the window. */
  used: number;
  /** 0 if the cost fits. Otherwise how long until it will, or `windowMs` if it exceeds the limit. */
  waitMs: number;
  /** The time of the step, and so of the hit that it may have added. */
  nowUs: number;
  /** The last reset within a window, or 0. */
  resetAtUs: number;
}

/** Where replicas share their windows. The limiter adds batching, the deadline, the fallback and the events. */
export interface LimiterStore {
  /** The `source` of its decisions. */
  name: string;
  /**
   * Takes the steps in order, each atomically, and answers with a state for each charge of each step.
   * Once `performance.now()` is past `giveUpAt`, memory has decided, and the steps should no longer be taken.
   */
  run(steps: readonly Step[], giveUpAt: number): Promise<BucketState[][]>;
  /** Resolves if the store can count again. By default, a charge to a new key tells. */
  probe?(giveUpAt: number): Promise<unknown>;
  close?(): void | Promise<void>;
  /** What messages call it. Its `name` by default. */
  title?: string;
  /** Work to be done once before the first `run`, such as loading a driver. The deadline starts after it. */
  loading?: Promise<unknown>;
  /** The default of the limiter's `deadlineMs`. */
  deadlineMs?: number;
  /** The most steps in one `run`. No bound by default. */
  batchSize?: number;
  /** A `run` starts only when the one before it has ended, and takes what has gathered meanwhile. */
  oneAtATime?: boolean;
  /** The process may be stopped between requests. Nothing is then left to timers, or shared between requests. */
  serverless?: boolean;
}

export function chargeToNewKey(): Step {
  // A real write, because a full or read-only store still answers reads. The key is new each time, because a full
  // Redis lets a script that has trimmed an old key go on writing.
  const charge = { key: `probe:${crypto.randomUUID()}`, limit: 1, windowMs: 1, cost: 1 };
  return { kind: 'charge', charges: [charge], timeUs: 0 };
}

/** Turns a deadline on this process's clock into one on a store's. */
export class StoreClock {
  /** The store's clock minus ours. It errs on the high side, so an answer that is in time is never dropped. */
  #offsetMs: number | undefined = undefined;

  /** In milliseconds. 0, for no bound, until the store has answered once. */
  notAfterMs(giveUpAt: number): number {
    return this.#offsetMs === undefined || !Number.isFinite(giveUpAt)
      ? 0
      : Math.ceil(giveUpAt + this.#offsetMs);
  }

  observe(storeNowUs: number, sentAt: number): void {
    this.#offsetMs = storeNowUs / 1000 + 1 - sentAt;
  }
}

export function tooLate(): Error {
  return new Error('the call reached it after its deadline');
}
