import { setTimeout as sleep } from 'node:timers/promises';

export interface Rhythm {
  /** From the end of one run to the start of the next. */
  everyMs: number;
  /** By default, `everyMs`. */
  firstAfterMs?: number;
  /** By default, `everyMs`. */
  afterErrorMs?: number;
  onError(error: unknown): void;
}

/**
 * The one timer for whatever recurs in a process. `work` may return a wait of its own until its next run.
 * Returns the way to stop, which aborts the signal and waits for a run in progress.
 */
export function repeat(
  work: (signal: AbortSignal) => Promise<unknown>,
  { everyMs, firstAfterMs = everyMs, afterErrorMs = everyMs, onError }: Rhythm,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run(): Promise<void> {
    let waitMs = firstAfterMs;
    while (await sleep(waitMs, true, { signal, ref: false }).catch(() => false)) {
      try {
        const asked = await work(signal);
        waitMs = typeof asked === 'number' ? asked : everyMs;
      } catch (error) {
        if (!signal.aborted) onError(error);
        waitMs = afterErrorMs;
      }
    }
  }

  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
