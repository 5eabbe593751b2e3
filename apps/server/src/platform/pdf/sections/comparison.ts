import { scalePosition } from '@postern/contract/report-scale';
import type { ReportCandidate } from '@postern/contract/reports';
import { heightOf } from '../lines.ts';
import type { Sheet } from '../sheet.ts';
import type { Framework } from '../spec.ts';
import { COLORS, PAGE, STYLES } from '../styles.ts';

const NAME_WIDTH = 136;
const MAX_COLUMNS = 9;
const MAX_HEAD_HEIGHT = 112;
const PADDING = 4.5;
const HEAD = { ...STYLES.small, color: COLORS.ink };

interface Grid {
  columns: { name: string; index: number; center: number }[];
  columnWidth: number;
}

/** Many competencies make several tables of about equal width. */
function gridsOf({ competencies }: Framework): Grid[] {
  const tableCount = Math.ceil(competencies.length / MAX_COLUMNS);
  const perTable = Math.ceil(competencies.length / tableCount);
  const columnWidth = (PAGE.measure - NAME_WIDTH) / perTable;
  const columns = competencies.map(({ name }, index) => {
    return { name, index, center: PAGE.left + NAME_WIDTH + ((index % perTable) + 0.5) * columnWidth };
  });
  return Array.from({ length: tableCount }, (_, table) => ({
    columnWidth,
    columns: columns.slice(table * perTable, (table + 1) * perTable),
  }));
}

/** Headings lie flat if each of their words fits its column, and otherwise all stand upright. */
function drawHead(sheet: Sheet, { columns, columnWidth }: Grid): void {
  const room = columnWidth - 4;
  const words = columns.flatMap(({ name }) => name.split(/\s+/));
  const flat = words.every((word) => sheet.lines(word, HEAD, room).length <= 1);
  const heads = columns.map(({ name, center }) => ({
    center,
    lines: sheet.clampedLines(name, HEAD, flat ? room : MAX_HEAD_HEIGHT, flat ? 6 : 3),
  }));
  sheet.y += Math.max(...heads.flatMap(({ lines }) => (flat ? heightOf(lines) : lines.map((l) => l.width))));
  for (const { center, lines } of heads) {
    if (flat) {
      sheet.draw(lines, center, sheet.y - heightOf(lines), 'center');
      continue;
    }
    sheet.doc.save().rotate(-90, { origin: [center, sheet.y] });
    sheet.draw(lines, center, sheet.y - heightOf(lines) / 2);
    sheet.doc.restore();
  }
  sheet.y += 6;
  sheet.rule(COLORS.ink);
}

function drawRow(sheet: Sheet, framework: Framework, grid: Grid, candidate: ReportCandidate): void {
  const name = sheet.lines(candidate.name, STYLES.label, NAME_WIDTH - 8);
  const height = heightOf(name) + 2 * PADDING;
  if (sheet.reserve(height)) drawHead(sheet, grid);
  sheet.draw(name, PAGE.left, sheet.y + PADDING);
  for (const { index, center } of grid.columns) {
    const score = candidate.results[index]?.score ?? null;
    if (score !== null) {
      const tint = 0.03 + 0.42 * scalePosition(framework.scale, score) ** 1.5;
      sheet.doc
        .save()
        .rect(center - grid.columnWidth / 2 + 1, sheet.y + 1.25, grid.columnWidth - 2, height - 2.5);
      sheet.doc.fillOpacity(tint).fill(COLORS.accent).restore();
    }
    const text = sheet.lines(score === null ? '–' : sheet.number(score), STYLES.strong);
    sheet.draw(text, center, sheet.y + (height - STYLES.strong.leading) / 2, 'center');
  }
  sheet.y += height;
  sheet.rule();
}

/** Candidates down the page, competencies across it; the higher a score, the darker its cell. */
export function drawComparison(sheet: Sheet, framework: Framework, candidates: ReportCandidate[]): void {
  const firstRows = MAX_HEAD_HEIGHT + 60;
  sheet.heading(sheet.texts.comparison, firstRows);
  gridsOf(framework).forEach((grid, position) => {
    if (position > 0) sheet.skip(24);
    sheet.reserve(firstRows);
    drawHead(sheet, grid);
    for (const candidate of candidates) drawRow(sheet, framework, grid, candidate);
  });
  const ends = [framework.scale[0], framework.scale.at(-1)];
  const key = ends.flatMap((level) =>
    level?.label ? `${sheet.number(level.value)}\u00a0${level.label}` : [],
  );
  if (candidates.some(({ results }) => results.some(({ score }) => score === null))) {
    key.push(`–\u00a0${sheet.texts.notObserved}`);
  }
  sheet.skip(6);
  sheet.write(key.join('  ·  '), STYLES.small);
}
