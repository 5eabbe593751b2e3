import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Services } from '../services.ts';
import { storeOf } from '../unbound.ts';
import type { AnyJob } from './define-job.ts';
import { execute } from './execute.ts';
import { claimJob, listReadyJobs, retryLater, scheduleDailyJobs } from './queue.ts';
import { repeat } from './repeat.ts';

const POLL_MS = 500;
const SCHEDULE_MS = 60_000;

/** Runs `jobs` until the returned function is called, which waits for the attempts in flight. */
export function startWorkers(services: Services, jobs: AnyJob[]): () => Promise<void> {
  const { maintenance, log } = services;
  const { database } = storeOf(services);
  const workers = new Map<Promise<void>, AnyJob>();
  const onError = (err: unknown): void => log.error({ err }, 'Jobs cannot be run');

  async function drain(job: AnyJob, signal: AbortSignal): Promise<void> {
    while (!signal.aborted && !maintenance.isOn) {
      const pending = await claimJob(database, job);
      if (!pending) return;
      const ended = await execute(services, job, pending).catch(onError);
      if (!ended) await retryLater(database, job, pending);
      // The embedded database answers without yielding, which would keep requests waiting.
      await nextTurn();
    }
  }

  async function poll(signal: AbortSignal): Promise<void> {
    const ready = maintenance.isOn ? [] : await listReadyJobs(database);
    for (const job of jobs.filter(({ name }) => ready.includes(name))) {
      const busy = [...workers.values()].filter((other) => other === job).length;
      for (let count = busy; count < job.concurrency; count++) {
        const worker: Promise<void> = drain(job, signal)
          .catch(onError)
          .finally(() => workers.delete(worker));
        workers.set(worker, job);
      }
    }
  }

  const stopPolling = repeat(poll, { everyMs: POLL_MS, afterErrorMs: 10 * POLL_MS, onError });
  const stopScheduling = repeat(() => scheduleDailyJobs(database, jobs), { everyMs: SCHEDULE_MS, onError });
  return async () => {
    await Promise.all([stopPolling(), stopScheduling()]);
    await Promise.all(workers.keys());
  };
}
