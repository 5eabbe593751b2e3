import type { Sql } from '../db/database.ts';
import { markJobsRestored } from '../jobs/after-restore.ts';

// Sessions are in no backup, but Firebase's cookies and the set-up links need no session row.
const END_SIGN_INS = `UPDATE "Installation" SET "setupTokenHashes" = '{}';
  INSERT INTO "FirebaseCutoff" ("userId", "endedAt") SELECT id, now() FROM "User" WHERE kind = 'staff'
  ON CONFLICT ("userId") DO UPDATE SET "endedAt" = now()`;

// An engagement may have been reopened since, or the period made longer, so staff get their notice again.
const RESTART_RETENTION_NOTICE = 'UPDATE "PrivacySettings" SET "retentionChangedAt" = now()';

/** What every restore changes. It runs in the restore's transaction, on this release's tables. */
export async function afterLoad(sql: Sql): Promise<void> {
  await sql.exec(END_SIGN_INS);
  await sql.exec(RESTART_RETENTION_NOTICE);
  await markJobsRestored(sql);
}
