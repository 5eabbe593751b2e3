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

const ABANDONED_AFTER_MS = 30 * 60_000;

export const BACKUP_SUFFIX = '.jsonl.gz';
export const DRAFT_SUFFIX = '.partial';
const NAME = /^postern-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+)\.jsonl\.gz$/;

export function backupFolder({ BACKUP_DIR, DATA_DIR }: Settings): string {
  return BACKUP_DIR ?? join(DATA_DIR, 'backups');
}

export function newBackupPath(folder: string, kind: BackupKind): string {
  return join(folder, `postern-${new Date().toISOString().replaceAll(':', '-')}-${kind}${BACKUP_SUFFIX}`);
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

/** Removes what a crash left. A draft that was written to lately may be that of a copy which shares the folder. */
export function removeDrafts(folder: string): void {
  for (const name of namesIn(folder)) {
    if (!name.endsWith(DRAFT_SUFFIX) || !NAME.test(name.slice(0, -DRAFT_SUFFIX.length))) continue;
    const path = join(folder, name);
    const writtenAt = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - writtenAt > ABANDONED_AFTER_MS) fs.rmSync(path, { force: true });
  }
}
