import readXlsxFile from 'read-excel-file/universal';
import type { Grid, GridRow } from './grid.ts';
import { MAX_GRID_ROWS, tidyCells } from './grid.ts';

export async function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Grid[]> {
  const sheets = await readXlsxFile(new Blob([bytes]));
  return sheets.map(({ sheet, data }) => {
    const rows: GridRow[] = [];
    for (const [index, values] of data.entries()) {
      const cells = tidyCells(values);
      if (cells.length > 0) rows.push({ number: index + 1, cells });
      if (rows.length === MAX_GRID_ROWS) break;
    }
    return { sheet, rows };
  });
}
