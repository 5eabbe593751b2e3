import { MAX_IMPORT_ROWS } from '@postern/contract/import';

/** How many filled rows may stand above the header. */
export const MAX_TITLE_ROWS = 50;
/** Readers stop here, one row past what any list within the limit can have. */
export const MAX_GRID_ROWS: number = MAX_TITLE_ROWS + MAX_IMPORT_ROWS + 2;

export interface GridRow {
  /** Counted from 1, empty rows included. */
  number: number;
  cells: string[];
}

/** The filled rows of a sheet, or of a text file split at one separator. */
export interface Grid {
  sheet?: string;
  rows: GridRow[];
  /** The first row with a misplaced quotation mark. */
  brokenRow?: number;
}

/** Makes cells one line each, without invisible padding, and drops the empty ones at the end. */
export function tidyCells(values: unknown[]): string[] {
  const cells = values.map((value) =>
    String(value ?? '')
      .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize(),
  );
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}
