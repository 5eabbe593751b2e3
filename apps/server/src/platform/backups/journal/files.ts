import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { syncPath } from '../../db/sync-to-disk.ts';
import type { Settings } from '../../settings.ts';
import { StartupError } from '../../startup-error.ts';
import { backupFolder, namesIn } from '../folder.ts';
import type { History } from '../history/history.ts';
import { history, UNNAMED } from '../history/history.ts';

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
const HISTORY_FILE = 'history.json';

export function journalFolderIn(folder: string): string {
  return join(folder, 'journal');
}

/** One copy travels with the backups. The other survives when those are replaced by older ones. */
export function journalFolders(settings: Settings): string[] {
  return [...new Set([settings.DATA_DIR, backupFolder(settings)])].map(journalFolderIn);
}

/** The first release reads no subfolder, so a trial of an upgrade cannot reach an original that still runs it. */
function folderOf(journal: string, historyId: string): string {
  return historyId === UNNAMED ? journal : join(journal, historyId);
}

/** One folder is enough, so that a full backup disk stops no revocation. */
function writeToAny(journals: string[], write: (journal: string) => void): void {
  const errors: unknown[] = [];
  for (const journal of journals) {
    try {
      write(journal);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length === journals.length) {
    throw new StartupError(
      `The journal can be written neither in DATA_DIR nor in BACKUP_DIR (${errors[0]}).`,
    );
  }
}

function syncNew(path: string): void {
  const folder = dirname(path);
  for (const written of [path, folder, dirname(folder), dirname(dirname(folder))]) syncPath(written);
}

function appendTo(folder: string, entries: JournalEntry[]): void {
  if (entries.length === 0) return;
  const path = join(folder, OWN_FILE);
  const isNew = !fs.existsSync(path);
  if (isNew) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The first line break ends whatever a full disk cut short.
  fs.appendFileSync(path, `\n${entries.map((entry) => JSON.stringify(entry)).join('\n')}`, { mode: 0o600 });
  if (isNew) syncNew(path);
  else syncPath(path);
}

/** Returns once the entries are on the disk. */
export function appendToJournal(journals: string[], historyId: string, entries: JournalEntry[]): void {
  writeToAny(journals, (journal) => appendTo(folderOf(journal, historyId), entries));
}

/** Appends to each copy of the journal the entries that it lacks. */
export async function addToJournal(
  journals: string[],
  historyId: string,
  entries: JournalEntry[],
): Promise<void> {
  const missing = new Map<string, JournalEntry[]>();
  for (const journal of journals) {
    const known = new Set((await readJournal([journal], historyId)).map(({ id }) => id));
    missing.set(
      journal,
      entries.filter(({ id }) => !known.has(id)),
    );
  }
  writeToAny(journals, (journal) => appendTo(folderOf(journal, historyId), missing.get(journal) ?? []));
}

async function* readFolder(folder: string): AsyncIterable<JournalEntry> {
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

/** One history's entries together with `others`, each once and the oldest first. */
export async function readJournal(
  journals: string[],
  historyId: string,
  others: JournalEntry[] = [],
): Promise<JournalEntry[]> {
  const byId = new Map(others.map((entry) => [entry.id, entry]));
  for (const journal of journals) {
    for await (const entry of readFolder(folderOf(journal, historyId))) byId.set(entry.id, entry);
  }
  return [...byId.values()].sort(
    (one, other) => one.createdAt.getTime() - other.createdAt.getTime() || (one.id < other.id ? -1 : 1),
  );
}

/** Says beside the entries whose they are. Call it once the database has that history, and not before. */
export function publishHistory(journals: string[], record: History): void {
  const text = JSON.stringify(record, null, 2);
  writeToAny(journals, (journal) => {
    const path = join(folderOf(journal, record.id), HISTORY_FILE);
    if (fs.existsSync(path) && fs.readFileSync(path, 'utf8') === text) return;
    const draft = `${path}.${randomUUID()}`;
    fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    try {
      fs.writeFileSync(draft, text, { mode: 0o600, flush: true });
      fs.renameSync(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
    syncNew(path);
  });
}

/** A history comes once for each copy of the journal that has it. */
export function listHistories(journals: string[]): History[] {
  return journals
    .flatMap((journal) => namesIn(journal).map((name) => join(journal, name, HISTORY_FILE)))
    .filter((path) => fs.existsSync(path))
    .map((path) => {
      try {
        return history.parse(JSON.parse(fs.readFileSync(path, 'utf8')));
      } catch {
        throw new StartupError(`${path} cannot be read. Mend its owner, or delete it if it is damaged.`);
      }
    });
}

export function countByAction(entries: JournalEntry[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { action } of entries) counts[action] = (counts[action] ?? 0) + 1;
  return counts;
}
