import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { syncPath } from '../db/sync-to-disk.ts';
import { CHUNK_BYTES } from '../files/store-file.ts';
import { DRAFT_SUFFIX, namesIn } from './folder.ts';
import type { Content, Header } from './format.ts';
import { BadBackupError, content } from './format.ts';
import type { Snapshot, SnapshotFile } from './snapshot.ts';

/** Each history has its own, so that a copy which tidies up cannot take what its original is about to need. */
export function contentsFolder(backups: string, historyId: string): string {
  return join(backups, 'contents', historyId);
}

export function contentsBeside(path: string, { history }: Header): string {
  return contentsFolder(dirname(path), history?.id ?? '');
}

/** In the pieces that the database stores. Only one that ends without an error was whole. */
export async function* readContent(
  folder: string,
  { sha256 }: Content,
  name: string = sha256,
): AsyncIterable<Buffer> {
  const path = join(folder, name);
  const hash = createHash('sha256');
  const file = await fs.promises.open(path).catch((error: NodeJS.ErrnoException) => {
    const state = error.code === 'ENOENT' ? 'is missing' : `cannot be read (${error.code})`;
    throw new BadBackupError(
      `The backup needs ${path}, which ${state}. Copy "contents" with scheduled backups.`,
    );
  });
  try {
    for (let hasMore = true; hasMore; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      let length = 0;
      while (hasMore && length < CHUNK_BYTES) {
        const { bytesRead } = await file.read(chunk, length, CHUNK_BYTES - length);
        length += bytesRead;
        hasMore = bytesRead > 0;
      }
      hash.update(chunk.subarray(0, length));
      if (length > 0) yield chunk.subarray(0, length);
    }
  } finally {
    await file.close();
  }
  if (hash.digest('hex') !== sha256) {
    throw new BadBackupError(
      `The backup needs ${path}, which is damaged. Delete it, and the next scheduled backup stores it again.`,
    );
  }
}

export async function verifyContent(folder: string, wanted: Content, name?: string): Promise<void> {
  for await (const _chunk of readContent(folder, wanted, name));
}

/** False if the bytes are not those that the row promises. */
async function storeContent(
  folder: string,
  file: SnapshotFile,
  snapshot: Snapshot,
  signal?: AbortSignal,
): Promise<boolean> {
  const path = join(folder, file.sha256);
  if ((await fs.promises.stat(path).catch(() => undefined))?.size === file.size) return true;

  const draft = path + DRAFT_SUFFIX;
  try {
    await fs.promises.writeFile(draft, snapshot.read(file), { mode: 0o600, flush: true, signal });
    await verifyContent(folder, file, file.sha256 + DRAFT_SUFFIX);
    await fs.promises.rename(draft, path);
    return true;
  } catch (error) {
    await fs.promises.rm(draft, { force: true });
    if (error instanceof BadBackupError) return false;
    throw error;
  }
}

/**
 * Stores the contents that the folder lacks, and returns the files that it then has. The others, such as an
 * upload in progress, go into the backup as rows.
 */
export async function shareContents(
  folder: string,
  snapshot: Snapshot,
  signal?: AbortSignal,
): Promise<SnapshotFile[]> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const shared: SnapshotFile[] = [];
  for (const file of snapshot.files) {
    if (content.safeParse(file).success && (await storeContent(folder, file, snapshot, signal)))
      shared.push(file);
  }
  for (const written of [folder, dirname(folder)]) syncPath(written);
  return shared;
}

export async function removeContents(folder: string, { but }: { but: Set<string> }): Promise<void> {
  for (const name of namesIn(folder))
    if (!but.has(name)) await fs.promises.rm(join(folder, name), { force: true });
}
