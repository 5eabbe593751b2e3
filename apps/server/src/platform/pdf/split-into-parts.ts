import type { PdfSection } from './spec.ts';

/** Of the sections as JSON. It makes about 50 pages, for which Typst needs about 70 MB. */
const PART_LENGTH = 150_000;
const MAX_OVERVIEW_ROWS = 250;

function inPieces(section: PdfSection): PdfSection[] {
  if (section.kind !== 'overview' || section.rows.length <= MAX_OVERVIEW_ROWS) return [section];
  const requirements = section.rows.filter(({ candidateId }) => candidateId === null);
  const people = section.rows.slice(requirements.length);
  const count = Math.ceil(people.length / MAX_OVERVIEW_ROWS);
  const size = Math.ceil(people.length / count);
  return Array.from({ length: count }, (_, at) => ({
    ...section,
    rows: [...requirements, ...people.slice(at * size, (at + 1) * size)],
  }));
}

/**
 * Typst holds all pages in memory, and slows down as they grow. So a long document is set in parts of
 * about equal length, each of which begins with a chapter or goes on with a long table.
 */
export function splitIntoParts(whole: PdfSection[]): PdfSection[][] {
  const sections = whole.flatMap(inPieces);
  const lengths = sections.map((section) => JSON.stringify(section).length);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const share = total / Math.ceil(total / PART_LENGTH);
  const parts: PdfSection[][] = [[]];
  let filled = 0;
  for (const [at, section] of sections.entries()) {
    const continuesTable = section.kind === 'overview' && sections[at - 1]?.kind === 'overview';
    if (continuesTable || (section.kind === 'chapter' && filled >= share)) {
      parts.push([]);
      filled = 0;
    }
    parts.at(-1)?.push(section);
    filled += lengths[at] ?? 0;
  }
  return parts;
}
