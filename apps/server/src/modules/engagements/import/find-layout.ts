import { type ImportCandidatesInput, type ImportLayout, importFailures } from '@postern/contract/import';
import { Refusal } from '../../../platform/refusal.ts';
import { columnsOf, findHeader, type Header, headerAt, namesPeople } from './find-header.ts';
import { type Grid, topRowsOf } from './grid.ts';

const SHOWN_LENGTH = 40;

export type Choices = Pick<ImportCandidatesInput, 'encoding' | 'sheet' | 'headerRow' | 'columns'>;

function sheetsOf(headers: Header[]): string[] {
  return headers.flatMap(({ grid }) => grid.sheet ?? []);
}

function chooseSheet(headers: Header[], { sheet }: Choices): Header {
  const [first] = headers;
  if (!first?.grid.rows.length) throw new Refusal(importFailures.import_empty);
  if (sheet === undefined) return headers.find(namesPeople) ?? first;
  const named = headers.find(({ grid }) => grid.sheet === sheet);
  if (!named) throw new Refusal(importFailures.no_such_sheet, { sheets: sheetsOf(headers) });
  return named;
}

/** Where the list is. What the user has not chosen, its header decides. Each sheet has one or more readings. */
export function findLayout(
  sheets: Grid[][],
  choices: Choices,
): { header: Header; layout: ImportLayout; ignoredSheets: string[] } {
  const headers = sheets.map(findHeader);
  const found = chooseSheet(headers, choices);
  const { grid } = found;
  const number = choices.headerRow ?? found.number;
  const header = headerAt(grid, grid.rows.find((row) => row.number === number) ?? { number, cells: [] });
  const layout = {
    sheets: sheetsOf(headers),
    sheet: grid.sheet,
    headerRow: number,
    columns: choices.columns ?? columnsOf(header),
    topRows: topRowsOf(grid).map((row) => ({
      number: row.number,
      cells: row.cells.map((cell) => cell.slice(0, SHOWN_LENGTH)),
    })),
  };
  const ignoredSheets = sheetsOf(headers.filter((other) => other !== found && namesPeople(other)));
  return { header, layout, ignoredSheets };
}
