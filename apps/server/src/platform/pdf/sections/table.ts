import type { Line } from '../lines.ts';
import { heightOf } from '../lines.ts';
import type { Sheet } from '../sheet.ts';
import type { TextStyle } from '../styles.ts';
import { COLORS, PAGE, STYLES } from '../styles.ts';

export interface Column {
  label?: string;
  share: number;
  style?: TextStyle;
}

const GUTTER = 12;
const PADDING = 5;
const LEADING = STYLES.label.leading;
/** A taller row may run on to the next page. */
const UNBROKEN_HEIGHT = 10 * LEADING;

/** Rows of text under hairlines. The columns' labels, if they have any, are repeated on each page. */
export function drawTable(sheet: Sheet, columns: Column[], rows: string[][]): void {
  const unit = (PAGE.measure + GUTTER) / columns.reduce((sum, { share }) => sum + share, 0);
  const lefts = columns.map((_, index) =>
    columns.slice(0, index).reduce<number>((x, { share }) => x + share * unit, PAGE.left),
  );
  const cellsOf = (texts: string[], override?: TextStyle): Line[][] =>
    columns.map(({ share, style = STYLES.label }, index) =>
      sheet.lines(texts[index] ?? '', override ?? style, share * unit - GUTTER),
    );
  const labels = columns.map(({ label = '' }) => label);

  function drawHead(): void {
    if (!labels.some(Boolean)) return;
    drawCells(cellsOf(labels, STYLES.quiet));
    sheet.rule(COLORS.ink);
  }
  function drawCells(cells: Line[][]): void {
    sheet.y += PADDING;
    for (let line = 0; cells.some((cell) => line < cell.length); line++) {
      if (sheet.reserve(LEADING)) drawHead();
      cells.forEach((cell, index) => {
        sheet.draw(cell.slice(line, line + 1), lefts[index] ?? 0, sheet.y);
      });
      sheet.y += LEADING;
    }
    sheet.y += PADDING;
  }

  sheet.reserve(5 * LEADING);
  drawHead();
  for (const row of rows) {
    const cells = cellsOf(row);
    const height = Math.min(Math.max(...cells.map(heightOf)), UNBROKEN_HEIGHT);
    if (sheet.reserve(height + 2 * PADDING)) drawHead();
    drawCells(cells);
    sheet.rule();
  }
}
