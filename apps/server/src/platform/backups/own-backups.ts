import fs from 'node:fs';
import { join } from 'node:path';
import type { BackupFile } from './folder.ts';
import { BACKUP_SUFFIX, listBackups, namesIn } from './folder.ts';
import type { Header } from './format.ts';
import { DamagedBackupError } from './format.ts';
import type { History } from './history/history.ts';
import { predecessorsOf, UNNAMED } from './history/history.ts';
import { readHeader } from './read-backup.ts';
import { contentsFolder, removeContents } from './shared-contents.ts';

export interface LabelledBackup extends BackupFile {
  /** Null if the file does not say. */
  history: string | null;
  /** Where that history lives. */
  address: string | null;
}

/** Newest first. */
export async function listLabelledBackups(folder: string): Promise<LabelledBackup[]> {
  const labelled: LabelledBackup[] = [];
  for (const file of listBackups(folder)) {
    const header = await readHeader(file.path).catch(() => undefined);
    const history = header ? (header.history?.id ?? UNNAMED) : null;
    labelled.push({ ...file, history, address: header?.history?.place.address ?? null });
  }
  return labelled;
}

/** Its own, and those of the histories that it replaced. One that made a backup afterwards lives on somewhere. */
function ownHistories(history: History, backups: LabelledBackup[]): string[] {
  const ended = predecessorsOf(history).filter(({ id, leftAt }) =>
    backups.every((backup) => backup.history !== id || backup.createdAt <= leftAt),
  );
  return [history, ...ended].map(({ id }) => id);
}

/** Newest first, without those of an original or a copy that shares the folder. */
export async function listOwnBackups(folder: string, history: History): Promise<LabelledBackup[]> {
  const backups = await listLabelledBackups(folder);
  const own = ownHistories(history, backups);
  return backups.filter((backup) => backup.history && own.includes(backup.history));
}

/** Any other failure may hide a backup that needs contents, and so must keep them all. */
function ignoreDamaged(error: unknown): undefined {
  if (!(error instanceof DamagedBackupError)) throw error;
}

async function removeUnneededContents(folder: string, historyIds: string[]): Promise<void> {
  const needed = new Map(historyIds.map((id) => [id, new Set<string>()]));
  // By the ending alone, since a backup may have been renamed to keep it.
  for (const name of namesIn(folder).filter((file) => file.endsWith(BACKUP_SUFFIX))) {
    const header: Header | undefined = await readHeader(join(folder, name)).catch(ignoreDamaged);
    for (const { sha256 } of header?.contents ?? []) needed.get(header?.history?.id ?? '')?.add(sha256);
  }
  for (const [id, but] of needed) await removeContents(contentsFolder(folder, id), { but });
}

/** Keeps `newest` whatever the clock says, and never touches a backup that somebody asked for. */
export async function rotateBackups(
  folder: string,
  history: History,
  newest: string,
  keep: number,
): Promise<void> {
  const backups = await listLabelledBackups(folder);
  const own = ownHistories(history, backups);
  const older = backups.filter(
    (backup) => backup.kind === 'scheduled' && backup.path !== newest && own.includes(backup.history ?? ''),
  );
  for (const { path } of older.slice(keep - 1)) await fs.promises.rm(path, { force: true });
  await removeUnneededContents(folder, own);
}
