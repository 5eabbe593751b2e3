import { importFailures } from '@postern/contract/import';
import Papa from 'papaparse';
import { Refusal } from '../../../platform/refusal.ts';
import type { Grid } from './grid.ts';
import { MAX_GRID_ROWS, tidyCells } from './grid.ts';

// Where the header fits them all, the list has one column. The tab then leaves "Meier, Anna" whole.
const SEPARATORS = ['\t', ';', ','];

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(importFailures.not_utf8);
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
export function readCsv(bytes: Uint8Array): Grid[] {
  const text = decode(bytes).replace(/\r+\n?/g, '\n');
  return SEPARATORS.map((separator) => split(text, separator));
}
