import type { AuditEntry } from '../../../generated/prisma/client.ts';
import { journaledActions } from '../../audit/events.ts';
import type { Store } from '../../db/scope.ts';
import type { Feature } from '../../feature.ts';
import type { Logger } from '../../log.ts';
import type { Settings } from '../../settings.ts';
import { markInUse } from '../locks.ts';
import { copyFromAuditLog } from './catch-up.ts';
import { appendToJournal, journalEntry, journalFolders } from './files.ts';
import { replayJournal } from './replay-journal.ts';

/**
 * Runs before anything else uses the database, however that came to be as it is:
 * a restore that crashed, pg_restore, or a copied folder. Returns the way to close.
 */
export async function openJournal(
  settings: Settings,
  store: Store,
  log: Logger,
): Promise<() => Promise<void>> {
  const folders = journalFolders(settings);
  const release = await markInUse(settings);
  try {
    const replayed = await replayJournal(folders, store);
    if (Object.keys(replayed).length > 0)
      log.warn({ replayed }, 'Repeated changes that a restore had undone');
    await copyFromAuditLog(folders, store);
  } catch (error) {
    await release();
    throw error;
  }

  return release;
}

/** For a store's `onCommit`. */
export function journalWriter(settings: Settings, features: Feature[]): (rows: AuditEntry[]) => void {
  const folders = journalFolders(settings);
  const actions = journaledActions(features);
  return (rows) => {
    const entries = journalEntry.array().parse(rows.filter(({ action }) => actions.includes(action)));
    appendToJournal(folders, () => entries);
  };
}
