import { text } from 'node:stream/consumers';
import { importFailures, MAX_UNPACKED_BYTES } from '@postern/contract/import';
import { fromBufferPromise } from 'yauzl';
import { Refusal } from '../../../platform/refusal.ts';

const MAX_PARTS = 1000;
const MAX_SPANNED_CELLS = 5_000_000;
// A cell that is only formatted closes itself, and costs the reader nothing.
const FILLED_CELL = /<(?:\w{1,20}:)?c\s[^<>]{0,99}?\br=["']([A-Z]{1,9})(\d{1,15})["'][^<>/]{0,99}>/g;

/** The reader fills the rectangle from A1 to the last row and column in use, however little it holds. */
function spannedCells(xml: string): number {
  let [columns, rows] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(row));
  }
  return columns * rows;
}

/** Refuses a workbook that would take far more memory to read than its size suggests. */
export async function checkWorkbook(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes);
  let [size, cells] = [0, 0];
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > MAX_UNPACKED_BYTES || zip.entryCount > MAX_PARTS) {
      throw new Refusal(importFailures.workbook_too_large);
    }
    // The stream fails as soon as a part outgrows the size that it declares.
    cells += spannedCells(await text(await zip.openReadStreamPromise(entry)));
    if (cells > MAX_SPANNED_CELLS) throw new Refusal(importFailures.workbook_too_large);
  }
}
