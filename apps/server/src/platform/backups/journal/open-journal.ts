import type { AuditEntry } from '../../../generated/prisma/client.ts';
import { journaledActions } from '../../audit/events.ts';
import type { Store } from '../../db/scope.ts';
import type { Logger } from '../../log.ts';
import type { Settings } from '../../settings.ts';
import { settleHistory } from '../history/settle-history.ts';
import { markInUse } from '../locks.ts';
import {
  addToJournal,
  appendToJournal,
  journalEntry,
  journalFolders,
  publishHistory,
  readJournal,
} from './files.ts';
import { readAuditLog } from './read-audit-log.ts';
import { replayJournal } from './replay-journal.ts';

export interface Journal {
  /** For a store's `onCommit`. */
  write(rows: AuditEntry[]): void;
  close(): Promise<void>;
}

/**
 * Runs before anything else uses the database, however that came to be as it is:
 * a restore that crashed, pg_restore, or a copied folder.
 */
export async function openJournal(settings: Settings, store: Store, log: Logger): Promise<Journal> {
  const folders = journalFolders(settings);
  const actions = journaledActions(store.features);
  const close = await markInUse(settings);
  try {
    const history = await settleHistory(settings, store.database);
    publishHistory(folders, history);
    const { replayed, hits } = await replayJournal(await readJournal(folders, history.id), store);
    if (Object.keys(replayed).length > 0)
      log.warn({ replayed }, 'Repeated changes that a restore had undone');
    for (const { outcome, action, targetId } of hits) {
      if (outcome === 'held')
        log.warn({ action, targetId }, 'Did not repeat a deletion against a legal hold');
    }
    await addToJournal(folders, history.id, await readAuditLog(store));

    function write(rows: AuditEntry[]): void {
      const entries = journalEntry.array().parse(rows.filter(({ action }) => actions.includes(action)));
      appendToJournal(folders, history.id, entries);
    }
    return { write, close };
  } catch (error) {
    await close();
    throw error;
  }
}
