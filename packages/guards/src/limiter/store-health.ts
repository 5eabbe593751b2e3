import { emit, type GuardEventHook } from '../events.ts';

const PROBE_INTERVAL_MS = 200;
const PROBE_PATIENCE_MS = 5000;
const SERVERLESS_PROBE_INTERVAL_MS = 2000;

export interface StoreHealthOptions {
  title: string;
  /** Resolves if the store can count a call. */
  probe: (giveUpAt: number) => Promise<unknown>;
  deadlineMs: number;
  serverless: boolean;
  onEvent: GuardEventHook | undefined;
}

function inBackground(ms: number): Promise<false> {
  return new Promise((resolve) => setTimeout(resolve, ms, false).unref());
}

/** Rejects if `work` takes longer than `ms`. */
export function withinDeadline<TResult>(ms: number, work: Promise<TResult>): Promise<TResult> {
  return new Promise((resolve, reject) => {
    // Timers fire before sockets are read. If it was this process that stalled, the answer may be waiting.
    const giveUp = (): void => reject(new Error(`no answer within ${ms} ms`));
    const timer = setTimeout(() => (globalThis.setImmediate ?? setTimeout)(giveUp), ms);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** Whether the store is in use. While it is not, probes find out when it is back. */
export class StoreHealth {
  #state: 'up' | 'down' | 'closed' = 'up';
  #probedAt = 0;
  readonly #options: StoreHealthOptions;

  constructor(options: StoreHealthOptions) {
    this.#options = options;
  }

  get up(): boolean {
    return this.#state === 'up';
  }

  fail(cause: unknown): void {
    if (this.#state !== 'up') return;
    const { title, serverless, onEvent } = this.#options;
    this.#state = 'down';
    this.#probedAt = performance.now();
    // Drivers hang the failed command on their errors, and Upstash's quotes it. Its keys name clients.
    const text = cause instanceof Error ? cause.message || cause.name : String(cause);
    const reason = text.split(', command was:', 1)[0];
    const message = `${title} is unavailable (${reason}). Until it is back, each process limits on its own.`;
    emit(onEvent, { type: 'limiter_degraded', message });
    if (!serverless) void this.#probeInBackground();
  }

  /** Where nothing runs between requests, a caller has to wait for the probe now and then. */
  probeIfDue(): Promise<void> | undefined {
    const { serverless, deadlineMs } = this.#options;
    const now = performance.now();
    if (!serverless || this.#state !== 'down' || now - this.#probedAt < SERVERLESS_PROBE_INTERVAL_MS) return;
    this.#probedAt = now;
    return withinDeadline(deadlineMs, this.#options.probe(now + deadlineMs)).then(
      () => this.#recover(),
      () => {},
    );
  }

  close(): void {
    this.#state = 'closed';
  }

  async #probeInBackground(): Promise<void> {
    do await inBackground(PROBE_INTERVAL_MS);
    while (this.#state === 'down' && !(await this.#answersInTime()));
    this.#recover();
  }

  /** Waits well past the deadline, so that probes do not pile up in a frozen connection. */
  #answersInTime(): Promise<boolean> {
    const giveUpAt = performance.now() + this.#options.deadlineMs;
    const answered = this.#options.probe(giveUpAt).then(
      () => performance.now() <= giveUpAt,
      () => false,
    );
    return Promise.race([answered, inBackground(PROBE_PATIENCE_MS)]);
  }

  #recover(): void {
    if (this.#state !== 'down') return;
    this.#state = 'up';
    const message = `${this.#options.title} is back, and limits are shared again.`;
    emit(this.#options.onEvent, { type: 'limiter_recovered', message });
  }
}
