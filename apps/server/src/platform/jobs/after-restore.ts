import type { Sql } from '../db/database.ts';

/** Call it in a restore's transaction. pg-boss is in no backup, and what it still holds then matches no ticket. */
export async function markJobsRestored(sql: Sql): Promise<void> {
  await sql.query('UPDATE "PendingJob" SET ticket = NULL, restored = true');
}
