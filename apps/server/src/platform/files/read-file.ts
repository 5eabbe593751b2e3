import { buffer } from 'node:stream/consumers';
import type { Scope } from '../db/scope.ts';
import { Download } from './download.ts';
import { CHUNK_BYTES } from './store-file.ts';

async function* readRange(
  { db, inTurn }: Scope,
  fileId: string,
  start: number,
  end: number,
): AsyncGenerator<Uint8Array> {
  for (let position = Math.floor(start / CHUNK_BYTES); position * CHUNK_BYTES <= end; position++) {
    const { bytes } = await inTurn(() =>
      db.fileChunk.findUniqueOrThrow({ where: { fileId_position: { fileId, position } } }),
    );
    const offset = position * CHUNK_BYTES;
    yield bytes.subarray(Math.max(0, start - offset), end - offset + 1);
  }
}

/** The bytes are read while they are sent, so `scope` must not be a transaction. */
export async function downloadFile(scope: Scope, fileId: string, fileName: string): Promise<Download> {
  const { contentType, size, sha256 } = await scope.db.storedFile.findUniqueOrThrow({
    where: { id: fileId },
  });
  return new Download(fileName, contentType, {
    size,
    sha256,
    read: (start, end) => readRange(scope, fileId, start, end),
  });
}

export async function readWholeFile(scope: Scope, fileId: string): Promise<Buffer> {
  const { size } = await scope.db.storedFile.findUniqueOrThrow({ where: { id: fileId } });
  return buffer(readRange(scope, fileId, 0, size - 1));
}
