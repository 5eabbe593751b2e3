import { setTimeout as delay } from 'node:timers/promises';
import { emit, type GuardEventHook } from '../events.ts';

const PROBE_INTERVAL_MS = 200;
const PROBE_PATIENCE_MS = 5000;

export interface RedisHealthOptions {
  /** Resolves if Redis can count a call. */
  probe: () => Promise<unknown>;
  deadlineMs: number;
  onEvent: GuardEventHook | undefined;
}

/** Whether Redis is in use. While it is not, probes find out when it is back, so that no caller has to. */
export class RedisHealth {
  #state: 'up' | 'down' | 'closed' = 'up';
  readonly #options: RedisHealthOptions;

  constructor(options: RedisHealthOptions) {
    this.#options = options;
  }

  get up(): boolean {
    return this.#state === 'up';
  }

  fail(cause: unknown): void {
    if (this.#state !== 'up') return;
    this.#state = 'down';
    // ioredis hangs the failed command on its errors, and the command's keys name clients.
    const reason = cause instanceof Error ? cause.message || cause.name : String(cause);
    const message = `Redis is unavailable (${reason}). Until it is back, each process limits on its own.`;
    emit(this.#options.onEvent, { type: 'limiter_degraded', message });
    void this.#awaitRecovery();
  }

  close(): void {
    this.#state = 'closed';
  }

  async #awaitRecovery(): Promise<void> {
    let recovered = false;
    while (!recovered) {
      await delay(PROBE_INTERVAL_MS, undefined, { ref: false });
      if (this.#state !== 'down') return;
      recovered = await this.#answersInTime();
    }
    if (this.#state !== 'down') return;
    this.#state = 'up';
    emit(this.#options.onEvent, {
      type: 'limiter_recovered',
      message: 'Redis is back, and limits are shared again.',
    });
  }

  /** Waits well past the deadline, so that probes do not pile up in a frozen connection. */
  #answersInTime(): Promise<boolean> {
    const giveUpAt = performance.now() + this.#options.deadlineMs;
    const answered = this.#options.probe().then(
      () => performance.now() <= giveUpAt,
      () => false,
    );
    return Promise.race([answered, delay(PROBE_PATIENCE_MS, false, { ref: false })]);
  }
}
