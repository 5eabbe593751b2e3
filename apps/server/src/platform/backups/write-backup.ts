import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { Store } from '../db/scope.ts';
import { syncPath } from '../db/sync-to-disk.ts';
import { DRAFT_SUFFIX } from './folder.ts';
import { inspectBackup } from './read-backup.ts';
import type { Snapshot } from './snapshot.ts';
import { withSnapshot } from './snapshot.ts';

const BYTES_PER_WRITE = 256 * 1024;

async function* toLines(snapshot: Snapshot): AsyncIterable<string> {
  const hash = createHash('sha256');
  let pending = '';
  for await (const item of snapshot) {
    pending += `${JSON.stringify(item)}\n`;
    if (pending.length < BYTES_PER_WRITE) continue;
    hash.update(pending);
    yield pending;
    pending = '';
  }
  yield `${pending}${JSON.stringify({ sha256: hash.update(pending).digest('hex') })}\n`;
}

/** The file gets its name only once it is on the disk and has been read back. */
export async function writeBackup(store: Store, path: string, signal?: AbortSignal): Promise<void> {
  const draft = path + DRAFT_SUFFIX;
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = await fs.promises.open(draft, 'wx', 0o600);
  try {
    await withSnapshot(store, async (snapshot) => {
      const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: BYTES_PER_WRITE });
      const save = (chunks: AsyncIterable<Buffer>): Promise<void> => fs.promises.writeFile(file, chunks);
      await pipeline(toLines(snapshot), gzip, save, { signal });
    });
    await file.sync();
    await inspectBackup(draft, signal);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  } finally {
    await file.close();
  }
  fs.renameSync(draft, path);
  syncPath(dirname(path));
}
