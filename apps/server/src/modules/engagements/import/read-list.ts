import {
  type ImportLayout,
  type ImportResult,
  importFailures,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_ROWS,
} from '@postern/contract/import';
import { Refusal } from '../../../platform/refusal.ts';
import { type Header, isDetail, namesPeople } from './find-header.ts';
import { type Choices, findLayout } from './find-layout.ts';
import { type GridRow, MAX_GRID_ROWS } from './grid.ts';
import { readCsv } from './read-csv.ts';
import { readPerson } from './read-person.ts';
import { readWorkbook } from './read-workbook.ts';

const NOT_TEXT = /\.(xls[xmb]?|ods|numbers|docx?|pdf)$/i;

type List = Omit<ImportResult, 'created' | 'updated' | 'skipped' | 'errors' | 'previewKey'>;

/** With the layout, so that the user can choose another sheet or other columns. */
function refuse(
  reason: keyof typeof importFailures,
  details: { layout: ImportLayout; row?: number; columns?: string },
  where?: string,
): never {
  const failure = importFailures[reason];
  throw new Refusal(
    { ...failure, message: where ? `${where}: ${failure.message}` : failure.message },
    details,
  );
}

function checkHeader(header: Header, layout: ImportLayout): void {
  const { cells, fields } = header;
  if (!namesPeople(header)) refuse('no_header', { layout });
  const twice = fields.find((field, index) => field && !isDetail(field) && fields.indexOf(field) !== index);
  if (!twice) return;
  const columns = cells.filter((_cell, index) => fields[index] === twice).join(', ');
  refuse('ambiguous_columns', { layout, columns }, columns);
}

function checkLayout(header: Header, layout: ImportLayout, choices: Choices): void {
  const { brokenRow: row, rows } = header.grid;
  if (!choices.columns) checkHeader(header, layout);
  const { name, firstName, lastName } = layout.columns;
  if ((name ?? firstName ?? lastName) === undefined) refuse('no_header', { layout });
  if (row) refuse('broken_quotes', { layout, row }, `Row ${row}`);
  if (rows.length === MAX_GRID_ROWS) refuse('import_too_long', { layout });
}

function numbersOf(rows: GridRow[]): number[] {
  return rows.map(({ number }) => number);
}

/** Reads a client's list of people, as its spreadsheet program shows it. */
export async function readList(fileName: string, bytes: Buffer, choices: Choices = {}): Promise<List> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Refusal(importFailures.import_too_large);
  const sheets = NOT_TEXT.test(fileName)
    ? (await readWorkbook(bytes)).map((sheet) => [sheet])
    : [readCsv(bytes, choices.encoding)];
  const { header, layout, ignoredSheets } = findLayout(sheets, choices);
  checkLayout(header, layout, choices);

  const used = Object.values(layout.columns);
  const telling = Object.entries(layout.columns).flatMap(([field, at]) => (isDetail(field) ? [] : at));
  const listed = (cells: string[]): string => telling.map((at) => cells[at] ?? '').join('');
  const below = header.grid.rows.filter(({ number }) => number > header.number);
  const filled = below.filter(({ cells }) => listed(cells));
  // A list pasted together from several repeats its header.
  const people = filled.filter(({ cells, isHidden }) => !isHidden && listed(cells) !== listed(header.cells));
  if (people.length > MAX_IMPORT_ROWS) refuse('import_too_long', { layout });
  if (people.length === 0) refuse('import_empty', { layout });
  return {
    rows: people.map((row) => readPerson(header, layout.columns, row)),
    ignoredColumns: header.cells.filter((cell, at) => cell && !used.includes(at)),
    ignoredSheets,
    hiddenRows: numbersOf(filled.filter(({ isHidden }) => isHidden)),
    ignoredRows: numbersOf(below.filter(({ cells }) => !listed(cells))),
    layout,
  };
}
