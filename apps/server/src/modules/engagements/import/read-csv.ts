import { importFailures } from '@postern/contract/import';
import Papa from 'papaparse';
import { Refusal } from '../../../platform/refusal.ts';
import type { Grid } from './grid.ts';
import { MAX_GRID_ROWS, tidyCells } from './grid.ts';

// Where the header fits them all, the list has one column. The tab then leaves "Meier, Anna" whole.
const SEPARATORS = ['\t', ';', ','];

function decode(bytes: Uint8Array, encoding: string | undefined): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, which has no Š, ž or ’.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal(importFailures.unknown_encoding);
    throw new Refusal(encoding ? importFailures.wrong_encoding : importFailures.not_utf8);
  }
}

function split(text: string, delimiter: string): Grid {
  const grid: Grid = { rows: [] };
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      number += 1;
      if (errors.length > 0) grid.brokenRow ??= number;
      const cells = data.some(Boolean) ? tidyCells(data) : [];
      if (cells.length > 0) grid.rows.push({ number, cells });
      if (grid.rows.length === MAX_GRID_ROWS) parser.abort();
    },
  });
  return grid;
}

/** One reading for each separator. The header decides between them, since a title line misleads guessing. */
export function readCsv(bytes: Uint8Array, encoding?: string): Grid[] {
  const text = decode(bytes, encoding).replace(/\r+\n?/g, '\n');
  return SEPARATORS.map((separator) => split(text, separator));
}
