import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { syncPath } from '../../db/sync-to-disk.ts';
import type { Settings } from '../../settings.ts';
import { StartupError } from '../../startup-error.ts';
import { backupFolder, namesIn } from '../folder.ts';

/** An audit row, which holds ids and never names. */
export const journalEntry = z.object({
  id: z.string(),
  workspaceId: z.string().nullable(),
  actorId: z.string().nullable(),
  action: z.string(),
  targetType: z.string(),
  targetId: z.string(),
  details: z.record(z.string(), z.json()),
  createdAt: z.coerce.date(),
});

export type JournalEntry = z.infer<typeof journalEntry>;

// Each process has a file of its own, since appends by two can overwrite each other on a network disk.
const OWN_FILE = `${new Date().toISOString().slice(0, 10)}-${randomUUID()}.jsonl`;

const BATCH_SIZE = 500;

export function journalFolderIn(folder: string): string {
  return join(folder, 'journal');
}

/** One copy travels with the backups. The other survives when those are replaced by older ones. */
export function journalFolders(settings: Settings): string[] {
  return [...new Set([settings.DATA_DIR, backupFolder(settings)])].map(journalFolderIn);
}

function appendTo(folder: string, entries: JournalEntry[]): void {
  if (entries.length === 0) return;
  const path = join(folder, OWN_FILE);
  const isNew = !fs.existsSync(path);
  if (isNew) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The first line break ends whatever a full disk cut short.
  fs.appendFileSync(path, `\n${entries.map((entry) => JSON.stringify(entry)).join('\n')}`, { mode: 0o600 });
  for (const written of isNew ? [path, folder, dirname(folder)] : [path]) syncPath(written);
}

/** Returns once the entries are on the disk. One folder is enough, so that a full backup disk stops no revocation. */
export function appendToJournal(folders: string[], entriesFor: (folder: string) => JournalEntry[]): void {
  const errors: unknown[] = [];
  for (const folder of folders) {
    try {
      appendTo(folder, entriesFor(folder));
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length === folders.length) {
    throw new StartupError(
      `The journal can be written neither in DATA_DIR nor in BACKUP_DIR (${errors[0]}).`,
    );
  }
}

export async function* readJournal(folder: string): AsyncIterable<JournalEntry> {
  for (const name of namesIn(folder).filter((file) => file.endsWith('.jsonl'))) {
    for await (const line of createInterface({ input: fs.createReadStream(join(folder, name)) })) {
      let value: unknown;
      try {
        value = line && JSON.parse(line);
      } catch {
        // A line that was cut short was never acknowledged.
      }
      if (!value) continue;
      const { data } = journalEntry.safeParse(value);
      if (!data) throw new StartupError(`${join(folder, name)} has a line that is no journal entry.`);
      yield data;
    }
  }
}

export async function* readJournalInBatches(folder: string): AsyncIterable<JournalEntry[]> {
  const batch: JournalEntry[] = [];
  for await (const entry of readJournal(folder)) {
    if (batch.push(entry) === BATCH_SIZE) yield batch.splice(0);
  }
  yield batch;
}
