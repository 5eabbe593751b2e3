import { MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS } from '@postern/contract/import';

/** How many filled rows may stand above the header. */
export const MAX_TITLE_ROWS = 50;
/** Readers stop here. It leaves room for hidden rows, and for longer tables beside the list. */
export const MAX_GRID_ROWS: number = 10 * MAX_IMPORT_ROWS;

export interface GridRow {
  /** Counted from 1, empty rows included. */
  number: number;
  cells: string[];
  isHidden?: boolean;
}

/** The filled rows of a sheet, or of a text file split at one separator. */
export interface Grid {
  sheet?: string;
  rows: GridRow[];
  hiddenColumns?: number[];
  /** The first row with a misplaced quotation mark. */
  brokenRow?: number;
}

/** Makes cells one line each, without invisible padding, and drops the empty ones at the end. */
export function tidyCells(values: unknown[]): string[] {
  const cells = Array.from(values.slice(0, MAX_IMPORT_COLUMNS), (value) =>
    String(value ?? '')
      .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize(),
  );
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** The visible rows that may hold the header. */
export function topRowsOf({ rows }: Grid): GridRow[] {
  return rows.filter(({ isHidden }) => !isHidden).slice(0, MAX_TITLE_ROWS + 1);
}
