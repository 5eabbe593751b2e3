import { listenToAudit } from '../../db/audit-listener.ts';
import type { Database } from '../../db/database.ts';
import type { Logger } from '../../log.ts';
import type { Settings } from '../../settings.ts';
import { markInUse } from '../locks.ts';
import { copyFromAuditLog } from './catch-up.ts';
import { appendToJournal, journalEntry, journalFolders } from './files.ts';
import { replayJournal } from './replay-journal.ts';
import { JOURNALED_ACTIONS } from './replays.ts';

/**
 * Runs before anything else uses the database, however that came to be as it is:
 * a restore that crashed, pg_restore, or a copied folder. Returns the way to close.
 */
export async function openJournal(
  settings: Settings,
  database: Database,
  log: Logger,
): Promise<() => Promise<void>> {
  const folders = journalFolders(settings);
  const release = await markInUse(settings);
  try {
    const replayed = await replayJournal(folders, database.prisma);
    if (Object.keys(replayed).length > 0)
      log.warn({ replayed }, 'Repeated changes that a restore had undone');
    await copyFromAuditLog(folders, database);
  } catch (error) {
    await release();
    throw error;
  }

  listenToAudit(database.prisma, async (rows) => {
    const entries = journalEntry
      .array()
      .parse(rows.filter(({ action }) => JOURNALED_ACTIONS.includes(action)));
    appendToJournal(folders, () => entries);
  });
  return release;
}
