import type { PendingJob } from '../../generated/prisma/client.ts';
import type { Sql } from '../db/database.ts';
import type { AnyJob, JobPolicy } from './define-job.ts';

// The queue is the table PendingJob. Its times come from the database, so the replicas' clocks need not agree.
const IS_READY = '"dueAt" <= now() AND ("notBefore" IS NULL OR "notBefore" <= now())';

export async function listReadyJobs(sql: Sql): Promise<string[]> {
  const rows = await sql.query<{ name: string }>(`SELECT DISTINCT name FROM "PendingJob" WHERE ${IS_READY}`);
  return rows.map(({ name }) => name);
}

/** Starts an attempt at the oldest. Should it not end within its time, the job is ready again for any replica. */
export async function claimJob(
  sql: Sql,
  { name, timeoutSeconds }: JobPolicy,
): Promise<PendingJob | undefined> {
  const [claimed] = await sql.query<PendingJob>(
    `UPDATE "PendingJob"
     SET ticket = gen_random_uuid(), attempts = attempts + 1, "notBefore" = now() + make_interval(secs => $2)
     WHERE id = (SELECT id FROM "PendingJob" WHERE name = $1 AND ${IS_READY} ORDER BY "dueAt", id LIMIT 1 FOR UPDATE SKIP LOCKED)
     RETURNING *`,
    [name, timeoutSeconds],
  );
  return claimed;
}

export async function retryLater(sql: Sql, job: JobPolicy, { ticket, attempts }: PendingJob): Promise<void> {
  await sql.query(
    'UPDATE "PendingJob" SET ticket = NULL, "notBefore" = now() + make_interval(secs => $2) WHERE ticket = $1',
    [ticket, job.retryDelaySeconds * 2 ** Math.min(attempts - 1, job.retries)],
  );
}

/** For a process that knows that no other can be at work: whatever is claimed has crashed. */
export async function releaseClaims(sql: Sql): Promise<void> {
  await sql.query('UPDATE "PendingJob" SET ticket = NULL, "notBefore" = NULL WHERE ticket IS NOT NULL');
}

/** Call it in a restore's transaction. */
export async function markJobsRestored(sql: Sql): Promise<void> {
  await sql.query('UPDATE "PendingJob" SET ticket = NULL, "notBefore" = NULL, attempts = 0, restored = true');
}

/** Gives each workspace the daily jobs that it lacks. Such a row stays, and moves on by a day after each run. */
export async function scheduleDailyJobs(sql: Sql, jobs: AnyJob[]): Promise<void> {
  await sql.query(
    `INSERT INTO "PendingJob" (id, name, "workspaceId")
     SELECT job || ':' || id, job, id FROM "Workspace", unnest($1::text[]) AS job ON CONFLICT DO NOTHING`,
    [jobs.filter(({ kind }) => kind === 'daily').map(({ name }) => name)],
  );
}
