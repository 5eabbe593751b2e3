import { basename, dirname, join } from 'node:path';
import { recordAudit } from '../audit/record-audit.ts';
import type { Database } from '../db/database.ts';
import { FolderInUseError } from '../db/folder-lock.ts';
import { type Migration, readMigrations } from '../db/migrate.ts';
import { connectDatabase } from '../db/open-database.ts';
import { installationScope } from '../db/scope.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { appliedMigrations } from './catalogue.ts';
import { backupFolder, newBackupPath } from './folder.ts';
import { copyFromAuditLog, copyFromFolder } from './journal/catch-up.ts';
import { journalFolderIn, journalFolders } from './journal/files.ts';
import { replayJournal } from './journal/replay-journal.ts';
import { loadBackup } from './load-backup.ts';
import { claimForRestore } from './locks.ts';
import { verifyBackup } from './read-backup.ts';
import { writeBackup } from './write-backup.ts';

export interface Restored {
  createdAt: string;
  rows: number;
  /** The backup of the state before, unless there was none. */
  keptAside: string | null;
  /** How often each action of the journal was repeated. */
  replayed: Record<string, number>;
  /** Staff who cannot sign in until they get a new password. */
  withoutPassword: string[];
}

export interface RestoreOptions {
  /** For a database that can no longer be read. */
  discardPresent?: boolean;
  migrations?: Migration[];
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

async function keepAside(settings: Settings, database: Database): Promise<string | null> {
  if ((await appliedMigrations(database)).length === 0) return null;
  const path = newBackupPath(backupFolder(settings), 'before-restore');
  try {
    await copyFromAuditLog(journalFolders(settings), database);
    await writeBackup(database, path);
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
  path: string,
  { discardPresent, migrations = readMigrations() }: RestoreOptions = {},
): Promise<Restored> {
  const backup = await verifyBackup(path, migrations);
  const database = await connect(settings);
  let release: (() => Promise<void>) | undefined;
  try {
    release = await claimForRestore(settings);
    const keptAside = discardPresent ? null : await keepAside(settings, database);
    // Before the load: should this process die after it, the next start must find the whole journal.
    await copyFromFolder(journalFolders(settings), journalFolderIn(dirname(path)));
    await loadBackup(database, path, backup, migrations);

    const { prisma } = database;
    const replayed = await replayJournal(journalFolders(settings), prisma);
    await recordAudit(installationScope(prisma, null), 'backup.restored', basename(path));
    const locked = await prisma.user.findMany({
      where: { kind: 'staff', passwordHash: null, firebaseUid: null, disabledAt: null },
    });
    const withoutPassword = locked.flatMap(({ email }) => email ?? []);
    return { createdAt: backup.createdAt, rows: backup.rows, keptAside, replayed, withoutPassword };
  } finally {
    await release?.();
    await database.close();
  }
}
