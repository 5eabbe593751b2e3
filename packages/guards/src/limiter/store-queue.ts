import type { GuardEventHook } from '../events.ts';
import { type BucketState, type Charge, chargeToNewKey, type LimiterStore, type Step } from './store.ts';
import { StoreHealth, withinDeadline } from './store-health.ts';

/** Gets the store's answer, or nothing if memory must decide. Listeners are called in the order of their steps. */
export type Listener = (states: BucketState[] | undefined) => void;

const MAX_MISSED_RESETS = 10_000;
const MISSED_RESETS_PER_RUN = 100;

/** Sends the steps of one event-loop turn to a store together, and gives up on it at the deadline. */
export class StoreQueue {
  readonly name: string;
  readonly #store: LimiterStore;
  readonly #deadlineMs: number;
  readonly #health: StoreHealth;
  /** Resets that the store has not heard of. Unlike a hit, a reset can be told late, since it carries its age. */
  readonly #missedResets: Map<string, { charge: Charge; at: number }> = new Map();
  #loading: Promise<unknown> | undefined;
  #steps: Step[] = [];
  #listeners: Listener[] = [];
  #running = false;

  constructor(store: LimiterStore, deadlineMs: number, onEvent: GuardEventHook | undefined) {
    const { name, title = name, serverless = false } = store;
    const probe = (giveUpAt: number): Promise<void> => this.#probe(giveUpAt);
    this.name = name;
    this.#store = store;
    this.#deadlineMs = deadlineMs;
    this.#health = new StoreHealth({ title, probe, deadlineMs, serverless, onEvent });
    this.#loading = store.loading
      ?.catch((error) => this.#health.fail(error))
      .then(() => {
        this.#loading = undefined;
      });
  }

  add(step: Step, listener: Listener): void {
    if (!this.#health.up) {
      const probing = this.#health.probeIfDue();
      if (probing) void probing.then(() => this.add(step, listener));
      else listener(undefined);
      return;
    }
    this.#listeners.push(listener);
    if (this.#steps.push(step) > 1 || this.#running) return;
    const flush = (): void => void this.#flush();
    if (this.#store.serverless) queueMicrotask(flush);
    else setImmediate(flush);
  }

  noteMissedReset(charge: Charge, at: number): void {
    if (this.#missedResets.size >= MAX_MISSED_RESETS) return;
    this.#missedResets.set(`${charge.windowMs}:${charge.key}`, { charge, at });
  }

  async close(): Promise<void> {
    this.#health.close();
    await this.#loading;
    await this.#store.close?.();
  }

  async #flush(): Promise<void> {
    if (this.#loading) await this.#loading;
    const { batchSize = Number.POSITIVE_INFINITY, oneAtATime = false } = this.#store;
    this.#running = oneAtATime;
    while (this.#steps.length > 0) {
      const [steps, listeners] = [this.#steps, this.#listeners];
      this.#steps = [];
      this.#listeners = [];
      for (let start = 0; start < steps.length; start += batchSize) {
        const sent = this.#send(
          steps.slice(start, start + batchSize),
          listeners.slice(start, start + batchSize),
        );
        if (oneAtATime) await sent;
      }
    }
    this.#running = false;
  }

  async #send(steps: Step[], listeners: Listener[]): Promise<void> {
    let answers: BucketState[][] = [];
    try {
      if (this.#health.up) {
        const giveUpAt = performance.now() + this.#deadlineMs;
        const given = await withinDeadline(this.#deadlineMs, this.#store.run(steps, giveUpAt));
        if (steps.some(({ charges }, index) => given[index]?.length !== charges.length)) {
          throw new TypeError('it must answer with one state for each charge');
        }
        answers = given;
      }
    } catch (error) {
      this.#health.fail(error);
    }
    for (let index = 0; index < listeners.length; index++) listeners[index]?.(answers[index]);
  }

  async #probe(giveUpAt: number): Promise<void> {
    const store = this.#store;
    await (store.probe ? store.probe(giveUpAt) : store.run([chargeToNewKey()], giveUpAt));
    while (this.#missedResets.size > 0) {
      const missed = [...this.#missedResets].slice(0, MISSED_RESETS_PER_RUN);
      const now = performance.now();
      const steps = missed.map(([, { charge, at }]): Step => {
        return { kind: 'reset', charges: [charge], timeUs: Math.ceil((now - at) * 1000) };
      });
      await store.run(steps, now + this.#deadlineMs);
      for (const [id, reset] of missed)
        if (this.#missedResets.get(id) === reset) this.#missedResets.delete(id);
    }
  }
}
