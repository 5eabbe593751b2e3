import { LineBreaker } from 'linebreak';
import type { Run } from './runs.ts';
import { charactersOf, printable, regionOf, splitRuns } from './runs.ts';
import type { TextStyle } from './styles.ts';

export interface Line {
  runs: (Run & { width: number })[];
  width: number;
  style: TextStyle;
}

/** Breaks a text into lines by Unicode's rules. A word wider than the line is broken between characters. */
export function breakLines(doc: PDFKit.PDFDocument, raw: string, style: TextStyle, width: number): Line[] {
  const text = printable(raw).trim();
  const region = regionOf(text);
  function measure(part: string): Line {
    const runs = splitRuns(part, style.face, region).map((run) => ({
      ...run,
      width: doc.font(run.font, style.size).widthOfString(run.text),
    }));
    return { runs, style, width: runs.reduce((sum, run) => sum + run.width, 0) };
  }

  const lines: Line[] = [];
  let current = '';
  let used = 0;
  function endLine(): void {
    lines.push(measure(current.trimEnd()));
    current = '';
    used = 0;
  }
  for (const { substring } of new LineBreaker(text)) {
    const word = substring.replace('\n', '');
    const fits = measure(word.trimEnd()).width <= width;
    let previous = '';
    for (const piece of fits ? [word] : charactersOf(word)) {
      // Measured after its neighbour, a character's width includes their kerning.
      const widthOf = (part: string): number => measure(previous + part).width - measure(previous).width;
      if (current && used + widthOf(piece.trimEnd()) > width) endLine();
      current += piece;
      used += widthOf(piece);
      previous = piece;
    }
    if (word !== substring) endLine();
  }
  if (current) endLine();
  return lines;
}

export function heightOf(lines: Line[]): number {
  return lines.reduce((sum, line) => sum + line.style.leading, 0);
}

/** Draws lines downwards from `top`. They start at `x`, are centred on it, or end there. */
export function drawLines(
  doc: PDFKit.PDFDocument,
  lines: Line[],
  x: number,
  top: number,
  align: 'left' | 'center' | 'right' = 'left',
): void {
  lines.forEach(({ runs, width, style }, index) => {
    // Fonts differ in ascent, so runs are placed by their common baseline.
    const baseline = top + (index + 0.5) * style.leading + style.size * 0.33;
    let left = x - { left: 0, center: width / 2, right: width }[align];
    for (const run of runs) {
      doc.font(run.font, style.size).fillColor(style.color);
      doc.text(run.text, left, baseline, { lineBreak: false, baseline: 'alphabetic' });
      left += run.width;
    }
  });
}
