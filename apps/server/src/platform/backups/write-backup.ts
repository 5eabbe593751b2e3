import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { Store } from '../db/scope.ts';
import { syncPath } from '../db/sync-to-disk.ts';
import { DRAFT_SUFFIX } from './folder.ts';
import type { Entry, Header } from './format.ts';
import { SHARING_VERSION } from './format.ts';
import { inspectBackup } from './read-backup.ts';
import { contentsBeside, shareContents } from './shared-contents.ts';
import type { Snapshot } from './snapshot.ts';
import { withSnapshot } from './snapshot.ts';

const BYTES_PER_WRITE = 256 * 1024;

async function* toLines(header: Header, entries: AsyncIterable<Entry>): AsyncIterable<string> {
  const hash = createHash('sha256');
  let pending = `${JSON.stringify(header)}\n`;
  for await (const item of entries) {
    pending += `${JSON.stringify(item)}\n`;
    if (pending.length < BYTES_PER_WRITE) continue;
    hash.update(pending);
    yield pending;
    pending = '';
  }
  yield `${pending}${JSON.stringify({ sha256: hash.update(pending).digest('hex') })}\n`;
}

async function linesSharingContents(
  path: string,
  snapshot: Snapshot,
  signal?: AbortSignal,
): Promise<AsyncIterable<string>> {
  const shared = await shareContents(contentsBeside(path, snapshot.header), snapshot, signal);
  const contents = new Map(shared.map(({ sha256, size }) => [sha256, { sha256, size }]));
  const header = { ...snapshot.header, version: SHARING_VERSION, contents: [...contents.values()] };
  return toLines(header, snapshot.entries(snapshot.files.filter(({ sha256 }) => !contents.has(sha256))));
}

/** The file gets its name only once it is on the disk and has been read back. */
export async function writeBackup(
  store: Store,
  path: string,
  { sharesContents, signal }: { sharesContents?: boolean; signal?: AbortSignal } = {},
): Promise<void> {
  const draft = path + DRAFT_SUFFIX;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    await withSnapshot(store, async (snapshot) => {
      const lines = sharesContents
        ? await linesSharingContents(path, snapshot, signal)
        : toLines(snapshot.header, snapshot.entries(snapshot.files));
      const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: BYTES_PER_WRITE });
      const save = (chunks: AsyncIterable<Buffer>): Promise<void> =>
        fs.promises.writeFile(draft, chunks, { mode: 0o600, flush: true });
      await pipeline(lines, gzip, save, { signal });
    });
    await inspectBackup(draft, signal);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
  fs.renameSync(draft, path);
  syncPath(dirname(path));
}
