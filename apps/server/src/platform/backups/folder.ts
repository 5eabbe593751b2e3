import fs from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../settings.ts';

export type BackupKind = 'scheduled' | 'manual' | 'before-restore';

export interface BackupFile {
  path: string;
  name: string;
  kind: string;
  createdAt: string;
  bytes: number;
}

export const DRAFT_SUFFIX = '.partial';
const NAME = /^postern-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+)\.jsonl\.gz$/;

export function backupFolder({ BACKUP_DIR, DATA_DIR }: Settings): string {
  return BACKUP_DIR ?? join(DATA_DIR, 'backups');
}

export function newBackupPath(folder: string, kind: BackupKind): string {
  return join(folder, `postern-${new Date().toISOString().replaceAll(':', '-')}-${kind}.jsonl.gz`);
}

/** Sorted. A folder that does not exist yet is empty. */
export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
}

/** Newest first. */
export function listBackups(folder: string): BackupFile[] {
  return namesIn(folder)
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, kind] = NAME.exec(name) ?? [];
      const path = join(folder, name);
      const bytes = fs.statSync(path, { throwIfNoEntry: false })?.size;
      return kind && bytes ? [{ path, name, kind, createdAt: `${hour}:${minute}:${second}`, bytes }] : [];
    });
}

/** Keeps `newest` whatever the clock says, and never touches a backup that somebody asked for. */
export function rotateBackups(folder: string, newest: string, keep: number): void {
  const older = listBackups(folder).filter(({ kind, path }) => kind === 'scheduled' && path !== newest);
  for (const { path } of older.slice(keep - 1)) fs.rmSync(path, { force: true });
}

/** Removes what a crash left. Call it only while no other backup is being written. */
export function removeDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    const isDraft = name.endsWith(DRAFT_SUFFIX) && NAME.test(name.slice(0, -DRAFT_SUFFIX.length));
    if (isDraft) fs.rmSync(join(folder, name), { force: true });
  }
}
