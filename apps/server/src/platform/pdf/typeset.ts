import { buffer } from 'node:stream/consumers';
import { drawComparison } from './sections/comparison.ts';
import { drawLegend } from './sections/legend.ts';
import { drawProfile } from './sections/profile.ts';
import { drawTable } from './sections/table.ts';
import { drawChapter, drawLetterhead, drawTitle } from './sections/title.ts';
import { EndOfFirstPage, Sheet } from './sheet.ts';
import type { PdfSection, PdfSpec, RenderedPdf } from './spec.ts';
import { COLORS, PAGE, STYLES } from './styles.ts';

function drawSection(sheet: Sheet, section: PdfSection): void {
  if (section.kind === 'title') drawTitle(sheet, section.eyebrow, section.title, section.facts);
  else if (section.kind === 'chapter') drawChapter(sheet, section.eyebrow, section.title);
  else if (section.kind === 'heading') sheet.heading(section.text, 5 * STYLES.label.leading);
  else if (section.kind === 'text') sheet.write(section.text);
  else if (section.kind === 'table') drawTable(sheet, section.columns, section.rows);
  else if (section.kind === 'comparison') drawComparison(sheet, section.framework, section.candidates);
  else if (section.kind === 'profile') drawProfile(sheet, section.framework, section.candidate);
  else drawLegend(sheet, section.framework);
}

function drawFoot(sheet: Sheet, page: number, pageCount: number): void {
  const top = PAGE.bottom + 28;
  const label = `${sheet.texts.confidential}  ·  ${sheet.spec.title}`;
  sheet.draw(sheet.clampedLines(label, STYLES.small, PAGE.measure - 90, 1), PAGE.left, top);
  if (sheet.spec.firstPageOnly) return;
  const folio = sheet.lines(sheet.texts.page(page, pageCount), STYLES.small);
  sheet.draw(folio, PAGE.left + PAGE.measure, top, 'right');
}

function drawWatermark(sheet: Sheet, text: string): void {
  const style = { face: 'sansBold', size: 96, leading: 100, color: COLORS.accent } as const;
  const lines = sheet.lines(text, style, 700);
  const [x, y] = [PAGE.width / 2, PAGE.height / 2];
  sheet.doc.save().rotate(-50, { origin: [x, y] });
  sheet.doc.fillOpacity(0.1);
  sheet.draw(lines, x, y - (lines.length * style.leading) / 2, 'center');
  sheet.doc.restore();
}

/** Sets a PDF on the calling thread. A server uses `renderPdf`, which runs this on another. */
export async function typeset(spec: PdfSpec): Promise<RenderedPdf> {
  const sheet = new Sheet(spec);
  drawLetterhead(sheet);
  try {
    for (const section of spec.sections) drawSection(sheet, section);
  } catch (error) {
    if (!(error instanceof EndOfFirstPage)) throw error;
  }
  const pageCount = sheet.doc.bufferedPageRange().count;
  for (let index = 0; index < pageCount; index++) {
    sheet.doc.switchToPage(index);
    drawFoot(sheet, index + 1, pageCount);
    if (spec.watermark) drawWatermark(sheet, spec.watermark);
  }
  sheet.doc.end();
  return { bytes: new Uint8Array(await buffer(sheet.doc)), pageCount };
}
