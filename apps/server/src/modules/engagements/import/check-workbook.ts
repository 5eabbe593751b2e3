import { finished } from 'node:stream/promises';
import { importFailures, MAX_UNPACKED_BYTES } from '@postern/contract/import';
import { fromBufferPromise } from 'yauzl';
import { Refusal } from '../../../platform/refusal.ts';

const MAX_PARTS = 1000;

/** Refuses what is no ZIP archive, or would unpack to far more than its size suggests. */
export async function checkWorkbook(bytes: Buffer): Promise<void> {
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
