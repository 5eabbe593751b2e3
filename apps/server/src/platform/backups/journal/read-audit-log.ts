import { journaledActions } from '../../audit/events.ts';
import type { Store } from '../../db/scope.ts';
import type { JournalEntry } from './files.ts';
import { journalEntry } from './files.ts';

const PAGE_ROWS = 1000;

/**
 * The rows that belong in the journal, among them what replicas with other disks did and what was committed just
 * before a crash. Not through Prisma: before a restore, the tables may be those of another release.
 */
export async function readAuditLog({ database, features }: Store): Promise<JournalEntry[]> {
  const entries: JournalEntry[] = [];
  for (;;) {
    const rows = await database.query(
      `SELECT * FROM "AuditEntry" WHERE action = ANY($1::text[]) AND id > $2 ORDER BY id LIMIT ${PAGE_ROWS}`,
      [journaledActions(features), entries.at(-1)?.id ?? ''],
    );
    entries.push(...journalEntry.array().parse(rows));
    if (rows.length < PAGE_ROWS) return entries;
  }
}
