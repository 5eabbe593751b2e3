import {
  type ImportResult,
  importFailures,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_ROWS,
} from '@postern/contract/import';
import { Refusal } from '../../../platform/refusal.ts';
import type { Header } from './find-header.ts';
import { findHeader } from './find-header.ts';
import type { Grid } from './grid.ts';
import { readCsv } from './read-csv.ts';
import { readPerson } from './read-person.ts';
import { readWorkbook } from './read-workbook.ts';

const NOT_TEXT = /\.(xls[xmb]?|ods|numbers|docx?|pdf)$/i;

function refuse(reason: keyof typeof importFailures, where: string, details: Record<string, unknown>): never {
  const failure = importFailures[reason];
  throw new Refusal({ ...failure, message: `${where}: ${failure.message}` }, details);
}

function checkHeader({ grid: { brokenRow }, cells, fields }: Header): void {
  if (brokenRow) refuse('broken_quotes', `Row ${brokenRow}`, { row: brokenRow });
  const twice = fields.find((field, index) => field && fields.indexOf(field) !== index);
  if (!twice) return;
  const columns = cells.filter((_cell, index) => fields[index] === twice).join(', ');
  refuse('ambiguous_columns', columns, { columns });
}

/** Reads a client's list of people, from a workbook its first sheet that has one. */
export async function readList(
  fileName: string,
  bytes: Buffer,
): Promise<Pick<ImportResult, 'rows' | 'ignoredColumns' | 'ignoredSheets'>> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Refusal(importFailures.import_too_large);
  const readings: Grid[][] = NOT_TEXT.test(fileName)
    ? (await readWorkbook(bytes)).map((sheet) => [sheet])
    : [readCsv(bytes)];
  const [header, ...others] = readings.flatMap((grids) => findHeader(grids) ?? []);
  if (!header) throw new Refusal(importFailures.no_header);
  checkHeader(header);

  const below = header.grid.rows.slice(header.index + 1);
  if (below.length > MAX_IMPORT_ROWS) throw new Refusal(importFailures.import_too_long);
  // A list pasted together from several repeats its header.
  const people = below.filter(({ cells }) => cells.join() !== header.cells.join());
  if (people.length === 0) throw new Refusal(importFailures.import_empty);
  return {
    rows: people.map((row) => readPerson(header, row)),
    ignoredColumns: header.cells.filter((cell, index) => cell && !header.fields[index]),
    ignoredSheets: others.flatMap(({ grid }) => grid.sheet ?? []),
  };
}
