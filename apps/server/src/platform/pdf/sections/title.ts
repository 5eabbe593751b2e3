import { heightOf } from '../lines.ts';
import type { Sheet } from '../sheet.ts';
import { COLORS, PAGE, STYLES } from '../styles.ts';

const LOGO: [width: number, height: number] = [150, 40];
const FACT_INDENT = 84;

export function drawLetterhead(sheet: Sheet): void {
  const { logo, senderName } = sheet.spec;
  const name = sheet.lines(senderName, { ...STYLES.heading, color: COLORS.accent }, PAGE.measure - 170);
  const height = Math.max(heightOf(name), logo ? LOGO[1] : 0);
  const top = sheet.y - 12;
  sheet.draw(name, PAGE.left, top + height - heightOf(name));
  if (logo) {
    const left = PAGE.left + PAGE.measure - LOGO[0];
    sheet.doc.image(Buffer.from(logo), left, top, { fit: LOGO, align: 'right', valign: 'bottom' });
  }
  sheet.y = top + height + 10;
  sheet.rule(COLORS.accent);
}

export function drawTitle(sheet: Sheet, eyebrow: string, title: string, facts: [string, string][]): void {
  sheet.skip(36);
  sheet.write(eyebrow, STYLES.eyebrow);
  sheet.write(title, STYLES.title);
  sheet.skip(12);
  for (const [label, value] of facts) {
    const labelLines = sheet.lines(label, STYLES.quiet, FACT_INDENT - 8);
    const valueLines = sheet.lines(value, STYLES.label, PAGE.measure - FACT_INDENT);
    const height = Math.max(heightOf(labelLines), heightOf(valueLines));
    sheet.reserve(height);
    sheet.draw(labelLines, PAGE.left, sheet.y);
    sheet.draw(valueLines, PAGE.left + FACT_INDENT, sheet.y);
    sheet.y += height + 2;
  }
  sheet.skip(4);
}

export function drawChapter(sheet: Sheet, eyebrow: string, title: string): void {
  sheet.runningHead = '';
  if (sheet.y > PAGE.top) sheet.newPage();
  sheet.runningHead = title;
  sheet.doc.outline.addItem(title);
  sheet.write(eyebrow, STYLES.eyebrow);
  sheet.write(title, STYLES.chapter);
}
