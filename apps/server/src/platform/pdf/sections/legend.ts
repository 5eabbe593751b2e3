import type { Sheet } from '../sheet.ts';
import type { Framework } from '../spec.ts';
import { STYLES } from '../styles.ts';
import { drawTable } from './table.ts';

const ROW_HEIGHT = 26;

export function drawLegend(sheet: Sheet, { scale, competencies }: Framework): void {
  const meaning = { share: 15, style: STYLES.quiet };
  sheet.heading(sheet.texts.scale, scale.length * ROW_HEIGHT);
  drawTable(
    sheet,
    [{ share: 1.3, style: STYLES.strong }, { share: 7.7 }, meaning],
    scale.toReversed().map(({ value, label, description }) => [sheet.number(value), label, description]),
  );
  const described = competencies.filter(({ description }) => description);
  if (described.length === 0) return;
  sheet.heading(sheet.texts.competencies, 3 * ROW_HEIGHT);
  drawTable(
    sheet,
    [{ share: 9 }, meaning],
    described.map(({ name, description }) => [name, description]),
  );
}
