import PDFDocument from 'pdfkit';
import type { Line } from './lines.ts';
import { breakLines, drawLines } from './lines.ts';
import type { PdfSpec } from './spec.ts';
import type { TextStyle } from './styles.ts';
import { COLORS, PAGE, STYLES } from './styles.ts';
import type { PdfTexts } from './texts.ts';
import { TEXTS } from './texts.ts';

/** Thrown to leave the layout when a PDF of one page would begin its second. */
export class EndOfFirstPage extends Error {}

/** Pages stay open until their number is known, and PDFKit holds each drawing operator in an array of its own. */
function compact(page: PDFKit.PDFPage): void {
  const content = page.content as unknown as { buffer: Uint8Array[] };
  content.buffer = [Buffer.concat(content.buffer)];
}

/** A PDF being written, and how far down its page the writing has come. */
export class Sheet {
  readonly doc: PDFKit.PDFDocument;
  readonly spec: PdfSpec;
  readonly texts: PdfTexts;
  y: number = PAGE.top;
  /** Names the chapter on its later pages, so that no loose page leaves in doubt whom it is about. */
  runningHead = '';

  constructor(spec: PdfSpec) {
    this.spec = spec;
    this.texts = TEXTS[spec.language];
    this.doc = new PDFDocument({
      size: 'A4',
      margin: 0,
      pdfVersion: '1.7',
      bufferPages: true,
      displayTitle: true,
      lang: spec.language,
      info: { Title: spec.title, Author: spec.senderName, Creator: 'Postern' },
    });
  }

  newPage(): void {
    if (this.spec.firstPageOnly) throw new EndOfFirstPage();
    compact(this.doc.page);
    this.doc.addPage();
    this.draw(this.clampedLines(this.runningHead, STYLES.small, PAGE.measure, 1), PAGE.left, PAGE.top - 32);
    this.y = PAGE.top;
  }

  /** Turns the page unless this much still fits, and says whether it did. */
  reserve(height: number): boolean {
    const turns = this.y + height > PAGE.bottom && this.y > PAGE.top;
    if (turns) this.newPage();
    return turns;
  }

  /** Space between blocks, which the top of a page does without. */
  skip(height: number): void {
    if (this.y > PAGE.top) this.y += height;
  }

  lines(text: string, style: TextStyle, width: number = PAGE.measure): Line[] {
    return breakLines(this.doc, text, style, width);
  }

  /** At most `count` lines, ending in an ellipsis if the text is longer. */
  clampedLines(text: string, style: TextStyle, width: number, count: number): Line[] {
    const lines = this.lines(text, style, width);
    if (lines.length <= count) return lines;
    const kept = this.lines(text, style, width - style.size).slice(0, count);
    const last = kept.pop()?.runs.map((run) => run.text) ?? [];
    return [...kept, ...this.lines(`${last.join('')}…`, style)];
  }

  draw(lines: Line[], x: number, top: number, align?: 'center' | 'right'): void {
    drawLines(this.doc, lines, x, top, align);
  }

  /** Running text. No page ends on the first line of a paragraph or starts with its last. */
  write(text: string, style: TextStyle = STYLES.body): void {
    text.split(/\n\s*\n/).forEach((paragraph, position) => {
      if (position > 0) this.skip(style.leading / 2);
      const lines = this.lines(paragraph, style);
      lines.forEach((line, index) => {
        const left = lines.length - index;
        const together = index === 0 ? (left <= 3 ? left : 2) : left === 2 ? 2 : 1;
        this.reserve(together * style.leading);
        this.draw([line], PAGE.left, this.y);
        this.y += style.leading;
      });
    });
  }

  /** A heading stays with the first `following` points of what it heads. */
  heading(text: string, following = 3 * STYLES.body.leading): void {
    this.skip(24);
    this.reserve(STYLES.heading.leading + 6 + following);
    this.write(text, STYLES.heading);
    this.y += 6;
  }

  rule(color: string = COLORS.rule): void {
    this.doc.moveTo(PAGE.left, this.y).lineTo(PAGE.left + PAGE.measure, this.y);
    this.doc.lineWidth(0.5).stroke(color);
  }

  number(value: number): string {
    return this.texts.numbers.format(value);
  }
}
