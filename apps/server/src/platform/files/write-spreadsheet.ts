import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { Download } from './download.ts';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export type CellValue = string | number | null;

export interface Table {
  /** The tab's name: at most 31 characters, and never a user's text. */
  name: string;
  columns: { header: string /** In characters. */; width?: number }[];
  rows: CellValue[][];
}

// The text format keeps "=1+1" from turning into a formula even when somebody edits the cell.
function toCell(value: CellValue): Cell {
  if (value === null || value === '') return null;
  if (typeof value === 'number') return { type: Number, value, alignVertical: 'top' };
  return { type: String, value, format: '@', alignVertical: 'top', wrap: true };
}

/** An xlsx workbook with one tab for each table. Strings stay text, whatever they look like. */
export async function spreadsheetDownload(baseName: string, tables: Table[]): Promise<Download> {
  const sheets = tables.map(({ name, columns, rows }) => ({
    sheet: name,
    stickyRowsCount: 1,
    columns: columns.map(({ width = 18 }) => ({ width })),
    data: [
      columns.map(({ header }): Cell => ({ type: String, value: header, format: '@', fontWeight: 'bold' })),
      ...rows.map((row) => row.map(toCell)),
    ],
  }));
  const fileName = `${baseName.replace(/[\\/]/g, '-')}.xlsx`;
  return new Download(fileName, XLSX_TYPE, await writeXlsxFile(sheets).toBuffer());
}
