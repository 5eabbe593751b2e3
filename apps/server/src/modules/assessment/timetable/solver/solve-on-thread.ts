import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Problem } from './problem.ts';
import type { Proposal } from './propose.ts';

export const TIME_LIMIT_SECONDS = 300;
const REPORT_MS = 400;
const FROM_SOURCE = import.meta.url.endsWith('.ts');

// The thread ends when idle, since WebAssembly never gives memory back.
const pool = new Piscina({
  filename: new URL(FROM_SOURCE ? './solve.worker.source.mjs' : './solve.worker.js', import.meta.url).href,
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 30_000,
  resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 16 },
});

/** `report` hears the percentage and says whether to go on. Null if it said no, or the time ran out. */
export async function solveOnThread(
  problem: Problem,
  report: (percent: number) => Promise<boolean>,
): Promise<Proposal | null> {
  if (!(await report(0))) return null;
  // Shared memory, because the thread is too busy to send messages.
  const progress = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const stop = new AbortController();
  const deadlineMs = Date.now() + TIME_LIMIT_SECONDS * 1000;
  const solving: Promise<Proposal> = pool.run({ problem, progress }, { name: 'solve', signal: stop.signal });
  try {
    do {
      const proposal = await Promise.race([solving, sleep(REPORT_MS)]);
      if (proposal) return proposal;
    } while (Date.now() < deadlineMs && (await report(Atomics.load(progress, 0))));
    return null;
  } finally {
    stop.abort();
  }
}
