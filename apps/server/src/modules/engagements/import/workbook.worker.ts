import { type CellObject, read, type WorkSheet } from '@e965/xlsx';
import type { Grid, GridRow } from './grid.ts';
import { MAX_GRID_ROWS, tidyCells } from './grid.ts';

const FAILED_FORMULA = '#N/A';

function textOf(cell: CellObject | undefined): unknown {
  // A formula that was never calculated has no result to import either.
  if (cell?.t === 'e' || (cell?.f && cell.t === 'z')) return cell.w || FAILED_FORMULA;
  return cell?.t === 'z' ? '' : cell?.v;
}

/** A cell that is merged downwards shows in each of its rows. */
function fillMerged(sheet: WorkSheet, data: CellObject[][]): void {
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const cell = data[start.r]?.[start.c];
    for (const row of data.slice(start.r + 1, end.r + 1)) if (row && cell) row[start.c] = cell;
  }
}

function gridOf(name: string, sheet: WorkSheet): Grid {
  const data: CellObject[][] = sheet['!data'] ?? [];
  fillMerged(sheet, data);
  const rows: GridRow[] = [];
  for (const [index, row] of data.entries()) {
    const cells = row ? tidyCells(row.map(textOf)) : [];
    const { hidden, hpt } = sheet['!rows']?.[index] ?? {};
    if (cells.length > 0) rows.push({ number: index + 1, cells, isHidden: hidden || hpt === 0 });
    if (rows.length === MAX_GRID_ROWS) break;
  }
  const hiddenColumns = (sheet['!cols'] ?? []).flatMap((column, at) => (column?.hidden ? [at] : []));
  return { sheet: name, rows, hiddenColumns };
}

/** The sheets that a user sees and that hold anything. Charts are left out. */
export function readSheets(bytes: Uint8Array): Grid[] {
  // Only with `cellStyles` does the library say what is hidden.
  const book = read(bytes, { dense: true, cellStyles: true, cellHTML: false });
  // It reads OpenDocument too, but not which rows are hidden there.
  if (book.bookType !== 'xlsx') throw new Error('Not an xlsx workbook');
  return book.SheetNames.flatMap((name, at) => {
    const sheet = book.Sheets[name];
    if (!sheet || sheet['!type'] === 'chart' || book.Workbook?.Sheets?.[at]?.Hidden) return [];
    const grid = gridOf(name, sheet);
    return grid.rows.length > 0 ? [grid] : [];
  });
}
