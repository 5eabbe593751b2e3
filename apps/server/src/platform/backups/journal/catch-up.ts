import { journaledActions } from '../../audit/events.ts';
import type { Store } from '../../db/scope.ts';
import type { JournalEntry } from './files.ts';
import { appendToJournal, journalEntry, readJournal, readJournalInBatches } from './files.ts';

const PAGE_ROWS = 1000;

async function addMissing(folders: string[], batches: AsyncIterable<JournalEntry[]>): Promise<void> {
  const known = new Map<string, Set<string>>();
  for (const folder of folders) {
    const ids = new Set<string>();
    for await (const { id } of readJournal(folder)) ids.add(id);
    known.set(folder, ids);
  }
  for await (const batch of batches) {
    appendToJournal(folders, (folder) => batch.filter(({ id }) => !known.get(folder)?.has(id)));
  }
}

// Not through Prisma: before a restore, the tables may be those of another release.
async function* readAuditLog({ database, features }: Store): AsyncIterable<JournalEntry[]> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const rows: unknown[] = await database.query(
      `SELECT * FROM "AuditEntry" WHERE action = ANY($1::text[]) AND id > $2 ORDER BY id LIMIT ${PAGE_ROWS}`,
      [journaledActions(features), after],
    );
    const entries = journalEntry.array().parse(rows);
    yield entries;
    after = entries[PAGE_ROWS - 1]?.id;
  }
}

/** Adds what replicas with other disks did, and what was committed just before a crash. */
export function copyFromAuditLog(folders: string[], store: Store): Promise<void> {
  return addMissing(folders, readAuditLog(store));
}

/** Adds the journal that came with a backup from elsewhere. */
export async function copyFromFolder(folders: string[], source: string): Promise<void> {
  if (!folders.includes(source)) await addMissing(folders, readJournalInBatches(source));
}
