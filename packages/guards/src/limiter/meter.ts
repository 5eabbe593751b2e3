import type { MemoryStore } from './memory-store.ts';
import type { BucketState, Charge, Step } from './store.ts';
import type { StoreQueue } from './store-queue.ts';
import type { Decision } from './types.ts';

export interface Outcome {
  allowed: boolean;
  decisions: Decision[];
  /** When memory noted each charge. Empty unless they were made. */
  times: number[];
  /** Absent if memory decided alone. */
  states: BucketState[] | undefined;
}

/**
 * Decides by the store and by memory together. Memory holds every call that this process let through, so its
 * answer is ready when the store fails, and calls that passed during an outage still count after it.
 */
export class Meter {
  readonly #memory: MemoryStore;
  readonly #queue: StoreQueue | undefined;
  readonly #now: () => number;

  constructor(memory: MemoryStore, queue: StoreQueue | undefined, now: () => number) {
    this.#memory = memory;
    this.#queue = queue;
    this.#now = now;
  }

  /** `present` shapes the answer here, since a further promise on every call is measurable. */
  decide<TAnswer>(
    kind: 'charge' | 'peek',
    charges: readonly Charge[],
    present: (outcome: Outcome) => TAnswer,
  ): Promise<TAnswer> {
    const step: Step = { kind, charges, timeUs: 0 };
    // Earlier than the store's time of the hit, so memory never holds a hit for longer than the store does.
    const askedAt = this.#now();
    return new Promise((resolve) =>
      this.#ask(step, (states) => {
        const outcome = this.#conclude(step, states, askedAt);
        const overruled =
          kind === 'charge' && !outcome.allowed && states?.every(({ waitMs }) => waitMs === 0);
        resolve(overruled ? this.refund(charges, outcome).then(() => present(outcome)) : present(outcome));
      }),
    );
  }

  async refund(charges: readonly Charge[], { times, states }: Outcome): Promise<void> {
    const refunds = charges.map((charge, index) => {
      const [time, state] = [times[index], states?.[index]];
      if (time !== undefined) this.#memory.refund(charge, time);
      if (!state) return undefined;
      return new Promise((resolve) =>
        this.#ask({ kind: 'refund', charges: [charge], timeUs: state.nowUs }, resolve),
      );
    });
    await Promise.all(refunds);
  }

  reset(charge: Charge): Promise<void> {
    return new Promise((resolve) =>
      this.#ask({ kind: 'reset', charges: [charge], timeUs: 0 }, (states) => {
        this.#memory.reset(charge);
        if (!states) this.#queue?.noteMissedReset(charge, performance.now());
        resolve();
      }),
    );
  }

  #ask(step: Step, listener: (states: BucketState[] | undefined) => void): void {
    if (this.#queue) this.#queue.add(step, listener);
    else listener(undefined);
  }

  #conclude({ kind, charges }: Step, states: BucketState[] | undefined, askedAt: number): Outcome {
    const now = this.#now();
    const decisions = charges.map((charge, index) => this.#weigh(charge, states?.[index], now));
    const allowed = decisions.every((decision) => decision.allowed);
    const times: number[] = [];
    for (let index = 0; kind === 'charge' && index < charges.length; index++) {
      const [charge, decision] = [charges[index], decisions[index]];
      if (!charge || !decision) continue;
      if (allowed) {
        times.push(this.#memory.add(charge, states ? askedAt : now, states?.[index]?.resetAtUs ?? 0));
        decision.remaining -= charge.cost;
      } else if (!decision.allowed) this.#memory.noteRefusal(charge);
    }
    return { allowed, decisions, times, states };
  }

  /** The stricter of the two views, before anything is charged. */
  #weigh(charge: Charge, state: BucketState | undefined, now: number): Decision {
    if (state?.resetAtUs) {
      this.#memory.heedReset(charge, state.resetAtUs, now - (state.nowUs - state.resetAtUs) / 1000);
    }
    const decision = this.#memory.peek(charge, now);
    if (!state || !this.#queue) return decision;
    decision.retryAfterMs = Math.max(decision.retryAfterMs, state.waitMs);
    decision.allowed = decision.retryAfterMs === 0;
    decision.remaining = Math.min(decision.remaining, Math.max(0, charge.limit - state.used));
    decision.source = this.#queue.name;
    return decision;
  }
}
