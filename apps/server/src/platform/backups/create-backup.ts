import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from '../db/database.ts';
import type { Settings } from '../settings.ts';
import { type BackupKind, backupFolder, newBackupPath, removeDrafts, rotateBackups } from './folder.ts';
import { writeBackup } from './write-backup.ts';

export interface BackupSource {
  settings: Settings;
  database: Database;
}

const MAX_FAILURE_LENGTH = 300;

/** Writes one and records how that went. Call it while holding `claimForBackup`. */
export async function createBackup(
  { settings, database }: BackupSource,
  kind: BackupKind,
  signal?: AbortSignal,
): Promise<string> {
  const folder = backupFolder(settings);
  const path = newBackupPath(folder, kind);
  function record(status: object): Promise<unknown> {
    return database.prisma.backupStatus.upsert({ where: { id: 1 }, create: status, update: status });
  }

  try {
    removeDrafts(folder);
    await writeBackup(database, path, signal);
    const file = { fileName: basename(path), bytes: statSync(path).size };
    await record({ succeededAt: new Date(), ...file, failedAt: null, failure: null });
    if (kind === 'scheduled') rotateBackups(folder, path, settings.BACKUP_KEEP);
    return path;
  } catch (error) {
    const failure = (error instanceof Error ? error.message : String(error)).slice(0, MAX_FAILURE_LENGTH);
    // On a full disk this can fail too, and must not hide the cause.
    if (!signal?.aborted) await record({ failedAt: new Date(), failure }).catch(() => {});
    throw error;
  }
}
