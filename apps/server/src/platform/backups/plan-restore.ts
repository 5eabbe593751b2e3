import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { findEvent } from '../audit/events.ts';
import type { Database } from '../db/database.ts';
import { FolderInUseError } from '../db/folder-lock.ts';
import { readMigrations } from '../db/migrate.ts';
import { connectDatabase } from '../db/open-database.ts';
import type { Feature } from '../feature.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import type { Choice, ChosenHistory, Present } from './history/choose-history.ts';
import { chooseHistory } from './history/choose-history.ts';
import { findPlace } from './history/find-place.ts';
import { readPast } from './history/stored-history.ts';
import { journalFolderIn, journalFolders } from './journal/files.ts';
import { readAuditLog } from './journal/read-audit-log.ts';
import type { Hit } from './journal/replay-journal.ts';
import { replayJournal } from './journal/replay-journal.ts';
import { loadBackup } from './load-backup.ts';
import type { BackupSummary } from './read-backup.ts';
import { verifyBackup } from './verify-backup.ts';

export interface RestoreChoices {
  /** The id of the history whose later changes are repeated. */
  history?: string;
  /** The ids of what was deleted by mistake, and is to stay. */
  keep?: string[];
}

export interface RestorePlan extends ChosenHistory {
  backup: BackupSummary;
}

export async function readPresent(
  settings: Settings,
  features: Feature[],
  database: Database | undefined,
): Promise<Present> {
  const here = await findPlace(settings, database);
  // The database may be why a restore is needed. Keeping it aside says so, if it cannot be read.
  const past = await (database && readPast(database).catch(() => undefined));
  const entries = await (database && readAuditLog({ database, features }).catch(() => undefined));
  return { here, past, entries: entries ?? [] };
}

function checkExemptions(features: Feature[], { pending }: Choice, keep: string[]): void {
  for (const id of keep) {
    const actions = pending.filter(({ targetId }) => targetId === id).map(({ action }) => action);
    if (actions.some((action) => action.endsWith('.erased')))
      throw new StartupError(`${id} was erased, and an erasure is always repeated. Nothing was restored.`);
    if (!actions.some((action) => findEvent(features, action)?.isPlainDeletion))
      throw new StartupError(
        `${id} was not deleted after this backup. Without --keep and --yes, you see what was.`,
      );
  }
}

export async function planRestore(
  settings: Settings,
  features: Feature[],
  backup: BackupSummary,
  present: Present,
  { history, keep = [] }: RestoreChoices,
): Promise<RestorePlan> {
  const folders = [...new Set([...journalFolders(settings), journalFolderIn(dirname(backup.path))])];
  const found = await chooseHistory(folders, backup, present, history);
  checkExemptions(features, found.chosen, keep);
  return { ...found, backup };
}

/** Creates no database, and does without an embedded one that a server holds or that does not open. */
async function glanceAtPresent(settings: Settings, features: Feature[]): Promise<Present> {
  const { DATABASE_URL, DATA_DIR } = settings;
  let database: Database | undefined;
  if (DATABASE_URL) database = await connectDatabase(settings);
  else if (fs.existsSync(join(DATA_DIR, 'database')))
    database = await connectDatabase(settings).catch(() => undefined);
  return readPresent(settings, features, database).finally(() => database?.close());
}

/**
 * Says what a restore would do, by doing it in a database of its own, without the files. So the forecast follows
 * the very rules of the restore, and the server may go on running.
 */
export async function rehearseRestore(
  settings: Settings,
  features: Feature[],
  path: string,
  choices: RestoreChoices = {},
): Promise<RestorePlan & { hits: Hit[] }> {
  const backup = await verifyBackup(path);
  const plan = await planRestore(
    settings,
    features,
    backup,
    await glanceAtPresent(settings, features),
    choices,
  );
  if (plan.chosen.pending.length === 0) return { ...plan, hits: [] };

  const folder = join(settings.DATA_DIR, 'rehearsal');
  const database = await connectDatabase({ DATA_DIR: folder }).catch((error: unknown) => {
    if (error instanceof FolderInUseError) throw new StartupError('Another restore is being rehearsed.');
    fs.rmSync(folder, { recursive: true, force: true });
    throw error;
  });
  try {
    const store = { database, features };
    await loadBackup(store, backup, { migrations: readMigrations(), history: plan.next, withoutFiles: true });
    return { ...plan, hits: (await replayJournal(plan.chosen.entries, store, choices.keep)).hits };
  } finally {
    await database.close();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
