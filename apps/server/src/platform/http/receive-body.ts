import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { documentFailures } from '@postern/contract/documents';
import { MEBIBYTE } from '@postern/contract/limits';
import { Semaphore } from 'async-mutex';
import type { FastifyRequest } from 'fastify';
import { assertRoom } from '../db/disk-room.ts';
import { Refusal } from '../refusal.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Where a body waits. By default, the system's temporary folder. */
    spoolFolder?: string;
  }
}

/** In bytes: two of the largest uploads, or many small ones. */
const MEMORY_FOR_BODIES: number = 50 * MEBIBYTE;
const memory = new Semaphore(MEMORY_FOR_BODIES);
const releases = new WeakMap<FastifyRequest, () => void>();

async function spool(
  request: FastifyRequest,
  file: FileHandle,
  folder: string,
  maxBytes: number,
): Promise<number> {
  function assertWithinLimit(size: number): void {
    if (!(size > maxBytes)) return;
    const message = `The file is larger than ${maxBytes / MEBIBYTE} MiB.`;
    throw new Refusal({ ...documentFailures.file_too_large, message }, { maxBytes });
  }

  assertWithinLimit(Number(request.headers['content-length']));
  let size = 0;
  try {
    // The connection must outlive a refusal, or the sender would not hear it.
    for await (const part of request.raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += part.length;
      assertWithinLimit(size);
      if (size > MEBIBYTE) assertRoom(folder, part.length);
      await file.appendFile(part);
    }
  } catch (error) {
    throw request.raw.readableAborted ? new Refusal(documentFailures.upload_interrupted) : error;
  }
  return size;
}

/**
 * The body goes to disk as it arrives, and enters memory only when it is whole and there is room.
 * So a slow sender keeps nobody waiting, and many at once need no more memory than two.
 */
export async function receiveBody(request: FastifyRequest, maxBytes: number): Promise<Buffer> {
  const folder = request.routeOptions.config.spoolFolder ?? tmpdir();
  const path = join(folder, `postern-upload-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    // With no name, it is gone even after a crash.
    await unlink(path);
    const size = await spool(request, file, folder, maxBytes);
    const [, release] = await memory.acquire(Math.min(size + 1, MEMORY_FOR_BODIES));
    releases.set(request, release);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, 0);
    if (bytesRead < size) throw new Error('An upload could not be read back from the disk');
    return buffer;
  } finally {
    await file.close();
  }
}

/** Call it when the request no longer needs its body. */
export function releaseBody(request: FastifyRequest): void {
  releases.get(request)?.();
}
