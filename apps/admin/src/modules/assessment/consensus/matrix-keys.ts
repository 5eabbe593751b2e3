import type { Mark, Plan } from '@postern/contract/plan';

/** Column 0 is the competency's name, then come the exercises, and last the agreed score. */
export interface Cursor {
  row: number;
  column: number;
}

/** Where a key takes the cursor, if it is one that does. */
export function moved({ row, column }: Cursor, key: string, last: Cursor): Cursor | undefined {
  const moves: Partial<Record<string, Cursor>> = {
    ArrowUp: { row: Math.max(row - 1, 0), column },
    ArrowDown: { row: Math.min(row + 1, last.row), column },
    ArrowLeft: { row, column: Math.max(column - 1, 0) },
    ArrowRight: { row, column: Math.min(column + 1, last.column) },
    Home: { row, column: 0 },
    End: { row, column: last.column },
  };
  return moves[key];
}

/** The agreed score after a key. A 5 after a point belongs to it, so "3.5" can be typed as it is written. */
export function typedMark(
  { scale, step }: Plan,
  held: Mark,
  key: string,
  keyBefore: string,
): Mark | undefined {
  const isPoint = (one: string): boolean => one === '.' || one === ',';
  if (key === 'Backspace' || key === 'Delete') return null;
  if (key === '-') return 'not_observed';
  if (isPoint(key))
    return step < 1 && typeof held === 'number' && held < scale.length ? Math.floor(held) + step : undefined;
  if (!/^\d$/.test(key) || (isPoint(keyBefore) && key === '5')) return undefined;
  const score = Number(key) || 10;
  return score <= scale.length ? score : undefined;
}
