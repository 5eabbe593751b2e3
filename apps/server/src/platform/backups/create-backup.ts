import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Store } from '../db/scope.ts';
import type { Settings } from '../settings.ts';
import type { BackupKind } from './folder.ts';
import { backupFolder, newBackupPath, removeDrafts } from './folder.ts';
import { readHistory } from './history/stored-history.ts';
import { rotateBackups } from './own-backups.ts';
import { writeBackup } from './write-backup.ts';

export interface BackupSource extends Store {
  settings: Settings;
}

const MAX_FAILURE_LENGTH = 300;

/** Writes one and records how that went. Call it while holding `claimForBackup`. */
export async function createBackup(
  source: BackupSource,
  kind: BackupKind,
  signal?: AbortSignal,
): Promise<string> {
  const { settings, database } = source;
  const folder = backupFolder(settings);
  const path = newBackupPath(folder, kind);
  function record(status: object): Promise<unknown> {
    return database.prisma.backupStatus.upsert({ where: { id: 1 }, create: status, update: status });
  }

  try {
    removeDrafts(folder);
    await writeBackup(source, path, { sharesContents: kind === 'scheduled', signal });
    const file = { fileName: basename(path), bytes: statSync(path).size };
    await record({ succeededAt: new Date(), ...file, failedAt: null, failure: null });
    const history = await readHistory(database);
    if (kind === 'scheduled' && history) await rotateBackups(folder, history, path, settings.BACKUP_KEEP);
    return path;
  } catch (error) {
    const failure = (error instanceof Error ? error.message : String(error)).slice(0, MAX_FAILURE_LENGTH);
    // On a full disk this can fail too, and must not hide the cause.
    if (!signal?.aborted) await record({ failedAt: new Date(), failure }).catch(() => {});
    throw error;
  }
}
