import { createHash } from 'node:crypto';
import type { Scope } from '../db/scope.ts';

/** Part of the stored format: a byte's chunk is found by division. */
export const CHUNK_BYTES: number = 512 * 1024;

/** Returns the file's id. Create the row that owns it in the same transaction. */
export function storeFile(scope: Scope, bytes: Uint8Array, contentType: string): Promise<string> {
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return scope.transact(async ({ db, workspaceId }) => {
    const { id } = await db.storedFile.create({
      data: { workspaceId, contentType, size: bytes.length, sha256 },
    });
    for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
      const chunk = new Uint8Array(bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES));
      await db.fileChunk.createMany({ data: { workspaceId, fileId: id, position, bytes: chunk } });
    }
    return id;
  });
}

/** For a file that no row came to own. */
export async function discardFile({ db }: Scope, id: string): Promise<void> {
  await db.storedFile.delete({ where: { id } });
}
