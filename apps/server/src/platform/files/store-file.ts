import { createHash } from 'node:crypto';
import type { InstallationScope, Scope } from '../db/scope.ts';

/** Part of the stored format: a byte's chunk is found by division. */
export const CHUNK_BYTES: number = 512 * 1024;

/** The `sha256` of a file that is still being written. Nothing owns it, and some chunks may be missing. */
export const DRAFT = '';

/**
 * Stores the bytes, and runs `own` in a transaction that is to create the row which owns them.
 * The chunks are committed one by one before it, so call this outside a transaction: nobody then waits for a whole file.
 */
export async function withStoredFile<Result>(
  scope: Scope,
  bytes: Uint8Array,
  contentType: string,
  own: (scope: Scope, fileId: string) => Promise<Result>,
): Promise<Result> {
  const { db, workspaceId } = scope;
  const { id } = await db.storedFile.create({
    data: { workspaceId, contentType, size: bytes.length, sha256: DRAFT },
  });
  try {
    const hash = createHash('sha256');
    for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
      await scope.inTurn(() => {
        const chunk = new Uint8Array(bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES));
        hash.update(chunk);
        return db.fileChunk.createMany({ data: { workspaceId, fileId: id, position, bytes: chunk } });
      });
    }
    return await scope.transact(async (scope) => {
      await scope.db.storedFile.update({ where: { id }, data: { sha256: hash.digest('hex') } });
      return own(scope, id);
    });
  } catch (error) {
    // Only while it is a draft: a commit whose answer was lost has still happened. The purge takes what this cannot.
    await db.storedFile.deleteMany({ where: { id, sha256: DRAFT } }).catch(() => {});
    throw error;
  }
}

/** For a small file. Returns its id. Create the row that owns it in the same transaction. */
export function storeFile(scope: Scope, bytes: Uint8Array, contentType: string): Promise<string> {
  return scope.transact((scope) => withStoredFile(scope, bytes, contentType, async (_scope, id) => id));
}

/** For a file that no row came to own. */
export async function discardFile({ db }: Scope, id: string): Promise<void> {
  await db.storedFile.delete({ where: { id } });
}

/** Removes what a crash has left of the files that were begun before `before`. */
export async function purgeDrafts({ db }: InstallationScope, before: Date): Promise<void> {
  // A version 7 UUID starts with its time.
  const time = before.getTime().toString(16).padStart(12, '0');
  await db.storedFile.deleteMany({
    where: { sha256: DRAFT, id: { lt: `${time.slice(0, 8)}-${time.slice(8)}` } },
  });
}
