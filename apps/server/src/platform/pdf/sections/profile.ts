import { scalePosition } from '@postern/contract/report-scale';
import type { ReportCandidate } from '@postern/contract/reports';
import { heightOf } from '../lines.ts';
import type { Sheet } from '../sheet.ts';
import type { Framework } from '../spec.ts';
import { COLORS, PAGE, STYLES } from '../styles.ts';

const NAME_WIDTH = 170;
const TRACK = { left: PAGE.left + NAME_WIDTH + 40, width: 206 };
const PADDING = 6;

function xOf(framework: Framework, score: number): number {
  return TRACK.left + TRACK.width * scalePosition(framework.scale, score);
}

function drawAxis(sheet: Sheet, framework: Framework): void {
  const { scale } = framework;
  const ends = [scale[0], scale.at(-1)].flatMap((level) =>
    level
      ? { x: xOf(framework, level.value), lines: sheet.clampedLines(level.label, STYLES.small, 70, 2) }
      : [],
  );
  sheet.y += Math.max(0, ...ends.map(({ lines }) => heightOf(lines)));
  for (const { x, lines } of ends) sheet.draw(lines, x, sheet.y - heightOf(lines), 'center');
  for (const { value } of scale) {
    sheet.draw(sheet.lines(sheet.number(value), STYLES.small), xOf(framework, value), sheet.y, 'center');
  }
  sheet.y += STYLES.small.leading + 4;
  sheet.rule(COLORS.ink);
}

function drawScore(sheet: Sheet, framework: Framework, score: number | null, y: number): void {
  const { doc } = sheet;
  const top = y - STYLES.label.leading / 2;
  if (score === null) {
    sheet.draw(sheet.lines(sheet.texts.notObserved, STYLES.quiet), TRACK.left - 2, top);
    return;
  }
  const x = xOf(framework, score);
  sheet.draw(sheet.lines(sheet.number(score), STYLES.strong), TRACK.left - 22, top, 'center');
  doc.rect(TRACK.left, y - 0.5, TRACK.width, 1).fill(COLORS.rule);
  for (const { value } of framework.scale) doc.circle(xOf(framework, value), y, 1.8).fill(COLORS.rule);
  doc.roundedRect(TRACK.left - 1.8, y - 1.8, x - TRACK.left + 3.6, 3.6, 1.8).fill(COLORS.accent);
  doc.circle(x, y, 4.5).fill(COLORS.accent);
}

function drawChart(sheet: Sheet, framework: Framework, { results }: ReportCandidate): void {
  sheet.heading(sheet.texts.profile, 110);
  drawAxis(sheet, framework);
  framework.competencies.forEach(({ name }, index) => {
    const lines = sheet.lines(name, STYLES.label, NAME_WIDTH);
    const height = heightOf(lines) + 2 * PADDING;
    if (sheet.reserve(height)) drawAxis(sheet, framework);
    sheet.draw(lines, PAGE.left, sheet.y + PADDING);
    drawScore(sheet, framework, results[index]?.score ?? null, sheet.y + height / 2);
    sheet.y += height;
  });
  sheet.y += 2;
  sheet.rule();
}

/** One candidate: the chart, then whatever was written about them. */
export function drawProfile(sheet: Sheet, framework: Framework, candidate: ReportCandidate): void {
  drawChart(sheet, framework, candidate);
  if (candidate.summary) {
    sheet.heading(sheet.texts.summary);
    sheet.write(candidate.summary);
  }
  const commented = framework.competencies.flatMap(({ name }, index) => {
    const comment = candidate.results[index]?.comment;
    return comment ? { name, comment } : [];
  });
  commented.forEach(({ name, comment }, index) => {
    if (index === 0) sheet.heading(sheet.texts.comments, 4 * STYLES.body.leading);
    else sheet.skip(10);
    sheet.reserve(4 * STYLES.body.leading);
    sheet.write(name, STYLES.eyebrow);
    sheet.write(comment);
  });
  if (candidate.notes.length > 0) {
    sheet.heading(sheet.texts.notes);
    sheet.write(candidate.notes.map(({ text }) => text).join('\n\n'));
  }
}
