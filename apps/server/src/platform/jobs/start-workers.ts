import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import type { Services } from '../services.ts';
import type { AnyJob } from './define-job.ts';
import { execute } from './execute.ts';
import { handOver, openQueue } from './queue.ts';
import { scheduleDailyJobs } from './schedule-daily.ts';

const POLL_MS = 500;
const SCHEDULE_MS = 60_000;
const DUE = `SELECT name, bool_or(ticket IS NULL) AS "hasNew" FROM "PendingJob" WHERE "dueAt" <= now() GROUP BY name`;

/**
 * Runs `jobs` until the returned function is called, which waits for the attempts in flight.
 * pg-boss's own workers are not used: they pause after each job, and store what it throws.
 */
export function startWorkers(services: Services, jobs: AnyJob[]): () => Promise<void> {
  const { database, maintenance, log } = services;
  const stopping = new AbortController();
  const { signal } = stopping;
  const workers = new Map<Promise<void>, AnyJob>();
  let boss: PgBoss | undefined;
  let scheduledAtMs = Date.now();

  async function drain(boss: PgBoss, job: AnyJob): Promise<void> {
    while (!signal.aborted && !maintenance.isOn) {
      const [next] = await boss.fetch(job.name, { includeMetadata: true });
      if (!next) return;
      const ended = await execute(services, job, next.id, next.retryCount).catch(report);
      await (ended ? boss.complete(job.name, next.id) : boss.fail(job.name, next.id));
      // The embedded database answers without yielding, which would keep requests waiting.
      await nextTurn();
    }
  }

  function addWorkers(boss: PgBoss, job: AnyJob): void {
    const busy = [...workers.values()].filter((other) => other === job).length;
    for (let count = busy; count < job.concurrency; count++) {
      const worker: Promise<void> = drain(boss, job)
        .catch(report)
        .finally(() => workers.delete(worker));
      workers.set(worker, job);
    }
  }

  async function poll(): Promise<void> {
    if (Date.now() - scheduledAtMs >= SCHEDULE_MS) {
      scheduledAtMs = Date.now();
      await scheduleDailyJobs(services.prisma, jobs);
    }
    for (const { name, hasNew } of await database.query<{ name: string; hasNew: boolean }>(DUE)) {
      // During an upgrade, a newer replica may know a job that this one does not.
      const job = jobs.find((known) => known.name === name);
      if (!job) continue;
      boss ??= await openQueue(database, jobs, log);
      if (hasNew) await handOver(database, boss, job);
      addWorkers(boss, job);
    }
  }

  function report(err: unknown): void {
    log.error({ err }, 'Jobs cannot be run');
  }

  async function keepPolling(): Promise<void> {
    let delayMs = POLL_MS;
    while (await sleep(delayMs, true, { signal }).catch(() => false)) {
      delayMs = POLL_MS;
      if (maintenance.isOn) continue;
      await poll().catch((error: unknown) => {
        report(error);
        delayMs = 10 * POLL_MS;
      });
    }
  }

  const polling = keepPolling();
  return async () => {
    stopping.abort();
    await polling;
    await Promise.all(workers.keys());
    await boss?.stop({ graceful: false });
  };
}
