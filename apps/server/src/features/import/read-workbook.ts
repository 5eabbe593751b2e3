import { finished } from 'node:stream/promises';
import { importFailures, MAX_UNPACKED_BYTES } from '@postern/contract/import';
import { Piscina } from 'piscina';
import { fromBufferPromise } from 'yauzl';
import { Refusal } from '../../refusal.ts';
import type { Grid } from './grid.ts';

const FROM_SOURCE = import.meta.url.endsWith('.ts');
const MAX_PARTS = 1000;
const TIME_LIMIT_MS = 30_000;

// The reader fills the rectangle up to the last cell, so even a tiny workbook needs a memory limit of its own.
const pool = new Piscina<Uint8Array, Grid[]>({
  filename: new URL(FROM_SOURCE ? './workbook.worker.source.mjs' : './workbook.worker.js', import.meta.url)
    .href,
  name: 'readSheets',
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 30_000,
  resourceLimits: { maxOldGenerationSizeMb: 256 },
});

async function checkUnpackedSize(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes);
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > MAX_UNPACKED_BYTES || zip.entryCount > MAX_PARTS) {
      throw new Refusal(importFailures.workbook_too_large);
    }
    // The stream fails as soon as a part outgrows the size that it declares.
    await finished((await zip.openReadStreamPromise(entry)).resume());
  }
}

function ranOut(error: unknown): boolean {
  return error instanceof Error && (error.name === 'AbortError' || /memory limit/.test(error.message));
}

export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  try {
    await checkUnpackedSize(bytes);
    return await pool.run(bytes, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(ranOut(error) ? importFailures.workbook_too_large : importFailures.workbook_unreadable);
  }
}
