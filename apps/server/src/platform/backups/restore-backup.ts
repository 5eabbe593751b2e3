import { basename, join } from 'node:path';
import { recordAudit } from '../audit/record-audit.ts';
import type { Database } from '../db/database.ts';
import { FolderInUseError } from '../db/folder-lock.ts';
import type { Migration } from '../db/migrate.ts';
import { readMigrations } from '../db/migrate.ts';
import { connectDatabase } from '../db/open-database.ts';
import type { Store } from '../db/scope.ts';
import { installationScope } from '../db/scope.ts';
import type { Feature } from '../feature.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { appliedMigrations } from './catalogue.ts';
import { backupFolder, newBackupPath } from './folder.ts';
import { addToJournal, journalFolders, publishHistory } from './journal/files.ts';
import { readAuditLog } from './journal/read-audit-log.ts';
import type { Replayed } from './journal/replay-journal.ts';
import { replayJournal } from './journal/replay-journal.ts';
import { loadBackup } from './load-backup.ts';
import { claimForRestore } from './locks.ts';
import type { RestoreChoices, RestorePlan } from './plan-restore.ts';
import { planRestore, readPresent } from './plan-restore.ts';
import { verifyBackup } from './verify-backup.ts';
import { writeBackup } from './write-backup.ts';

export interface Restored extends Replayed {
  createdAt: string;
  rows: number;
  /** The backup of the state before, unless there was none. */
  keptAside: string | null;
  /** The history whose changes were repeated. */
  history: string;
  /** Staff who cannot sign in until they get a new password. */
  withoutPassword: string[];
}

export interface RestoreOptions extends RestoreChoices {
  /** For a database that can no longer be read. */
  discardPresent?: boolean;
  migrations?: Migration[];
  /** Hears the plan before anything is changed. */
  onPlan?(plan: RestorePlan): void;
}

function connect(settings: Settings): Promise<Database> {
  return connectDatabase(settings).catch((error: unknown) => {
    if (error instanceof FolderInUseError) {
      throw new StartupError(`Postern is using the database in ${settings.DATA_DIR}. Stop it, then restore.`);
    }
    if (error instanceof StartupError || (error instanceof Error && 'syscall' in error)) throw error;
    const folder = join(settings.DATA_DIR, 'database');
    throw new StartupError(`The present database does not open. Move ${folder} away, then restore again.`);
  });
}

async function keepAside(settings: Settings, store: Store): Promise<string | null> {
  if ((await appliedMigrations(store.database)).length === 0) return null;
  const path = newBackupPath(backupFolder(settings), 'before-restore');
  try {
    // Unreadable, it would cost the journal what other replicas did.
    await readAuditLog(store);
    await writeBackup(store, path);
    return path;
  } catch (error) {
    throw new StartupError(
      `The present state could not be kept aside, so nothing was restored (${error}).\n` +
        'If you can do without it, add --discard-present.',
    );
  }
}

export async function restoreBackup(
  settings: Settings,
  features: Feature[],
  path: string,
  { discardPresent, migrations = readMigrations(), onPlan, ...choices }: RestoreOptions = {},
): Promise<Restored> {
  const backup = await verifyBackup(path, migrations);
  const database = await connect(settings);
  const store = { database, features };
  let release: (() => Promise<void>) | undefined;
  try {
    release = await claimForRestore(settings);
    const folders = journalFolders(settings);
    const plan = await planRestore(
      settings,
      features,
      backup,
      await readPresent(settings, features, database),
      choices,
    );
    const { chosen, next } = plan;
    onPlan?.(plan);
    const keptAside = discardPresent ? null : await keepAside(settings, store);
    // Before the load: should this process die after it, the next start must find the whole journal.
    await addToJournal(folders, next.id, chosen.entries);
    await loadBackup(store, backup, { migrations, history: next });
    publishHistory(folders, next);

    const replayed = await replayJournal(chosen.entries, store, choices.keep);
    await addToJournal(folders, next.id, await readAuditLog(store));
    await recordAudit(installationScope(store, null), 'backup.restored', basename(path));
    const locked = await database.prisma.user.findMany({
      where: {
        kind: 'staff',
        passwordHash: null,
        firebaseUid: null,
        ssoIdentities: { none: {} },
        disabledAt: null,
      },
    });
    const withoutPassword = locked.flatMap(({ email }) => email ?? []);
    const { createdAt, rows } = backup;
    return { createdAt, rows, keptAside, history: chosen.id, ...replayed, withoutPassword };
  } finally {
    await release?.();
    await database.close();
  }
}
