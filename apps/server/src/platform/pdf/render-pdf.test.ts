import type { ReportSnapshot } from '@postern/contract/reports';
import { describe, expect, it } from 'vitest';
import { longReport } from './long-report.fixture.ts';
import { readPdf } from './read-pdf.fixture.ts';
import { findUnprintable, renderPdf } from './render-pdf.ts';
import { reportSpec } from './report-spec.ts';
import { NAMES, OTHER_SCRIPTS, sampleReport } from './sample-report.fixture.ts';

const edition = { version: 1, date: new Date('2031-05-12T22:30:00Z'), timeZone: 'Europe/Berlin' };
const read = async (report: ReportSnapshot) => readPdf((await renderPdf(reportSpec(report, edition))).bytes);

function personal(summary: string, overrides: Partial<ReportSnapshot> = {}) {
  const report = sampleReport(1, { audience: 'candidate', ...overrides });
  report.candidates[0]!.summary = summary;
  return report;
}

describe('scripts', () => {
  it('prints Latin, Greek, Cyrillic and CJK names with real glyphs', async () => {
    const { pages } = await read(sampleReport(NAMES.length));
    for (const name of NAMES) expect(pages[1]!.text).toContain(name);
    expect(await findUnprintable(NAMES)).toEqual([]);
  });

  it('prints the other major scripts, and starts a paragraph in Arabic on the right', async () => {
    expect(await findUnprintable([...OTHER_SCRIPTS, 'ok👍'])).toEqual([]);
    const { pages, text } = await read(personal(OTHER_SCRIPTS.join('\n\n')));
    expect(text).not.toContain('[…]');
    const arabic = pages[1]!.runs.find(({ str }) => /\p{sc=Arab}/u.test(str));
    expect(arabic!.transform[4]).toBeGreaterThan(450);
  });

  it('names the words that have no font, and marks their place instead of drawing boxes', async () => {
    const text = 'Before \u{13000} between ok\ue000 after';
    expect(await findUnprintable([text, text])).toEqual(['[U+13000]', 'ok[U+E000]']);
    expect((await read(personal(text))).text).toContain('Before […] between ok[…] after');
  });

  it('prints markup as it was typed, and Word’s bullet as a bullet', async () => {
    const markup = '**Stärken** #panic("x") $x^2$ <label> @ref // _a_ ] = b';
    const { text } = await read(personal(`${markup}\n\uf0b7\tPoint`, { engagementTitle: '#read("x")' }));
    for (const part of [markup, '• Point', '#read("x")']) expect(text).toContain(part);
  });

  it('takes text as word processors leave it', async () => {
    const text = '\ufeffZoe\u0308 fu\u0308hr\u00adte\tdas\u00a0Team\u200b.\r\n„Gut“ – 5\u202f%';
    expect(await findUnprintable([text])).toEqual([]);
    expect((await read(personal(text))).text).toMatch(/Zoë führte das\sTeam\. „Gut“ – 5\s?%/);
  });
});

it('marks no omission for a typographic space, nor in its own words', async () => {
  expect((await read(personal('wide\u2003gap\u2009thin'))).text).toContain('wide gap thin');
  for (const language of ['en', 'de'] as const) {
    expect((await read(sampleReport(3, { language }))).text).not.toContain('[…]');
  }
});

describe('layout', () => {
  it('keeps every word of a long text, in order and inside the margins', async () => {
    const words = Array.from({ length: 3000 }, (_, index) => `w${index}`);
    const { pages, text } = await read(personal(`${words.join(' ')} ${'x'.repeat(400)}`));
    expect(text.match(/w\d+/g)).toEqual(words);
    expect(text.match(/x{2,}/g)!.join('')).toHaveLength(400);
    const rightEdges = pages.flatMap(({ runs }) => runs.map((run) => run.transform[4] + run.width));
    expect(Math.max(...rightEdges)).toBeLessThan(535);
    expect(pages.at(-1)!.text).toContain(`Page ${pages.length} of ${pages.length}`);
  });

  it.each([
    [5, 20],
    [1, 90],
  ])('keeps %i descriptions of %i short lines on the paper', async (count, lines) => {
    const description = Array(lines).fill('- Yes').join('\n');
    const competencies = Array(count).fill({ name: 'Analysis', description });
    const { pages } = await read(personal('', { competencies }));
    const shown = pages
      .flatMap(({ runs }) => runs)
      .filter(({ str, transform }) => str.includes('Yes') && transform[5] > 75);
    expect(shown).toHaveLength(count * lines);
  });

  it('repeats the head of a comparison that runs over a page, with the targets', async () => {
    const report = sampleReport(60, { look: { ...longReport(0).look!, parts: [] } });
    report.competencies[0]!.target = 3;
    const { pages } = await read(report);
    expect(pages[1]!.text).not.toContain('Candidate 60');
    expect(pages[2]!.text).toMatch(/^Candidate\s+Analysis.*Teamwork.*Target\s+3\s.*Candidate 60/);
  });

  it('says why a candidate’s target is not the overview’s, and takes a name that shows nothing', async () => {
    const report = longReport(1);
    report.competencies[0]!.name = '\u200b';
    expect((await read(report)).text).toMatch(/Auf einen Blick.*3,38.*Soll für das Beobachtete\s+3,36/);
  });

  it('gives the same bytes for the same input', async () => {
    const spec = reportSpec(longReport(1), edition);
    const [one, other] = await Promise.all([renderPdf(spec), renderPdf(spec)]);
    expect(Buffer.from(one.bytes).equals(other.bytes)).toBe(true);
  });

  it('writes words, numbers and the date as the recipient does', async () => {
    const { text } = await read(sampleReport(2, { language: 'de' }));
    for (const part of ['Unternehmensbericht', '13. Mai 2031', '4,5', 'nicht beobachtet']) {
      expect(text).toContain(part);
    }
  });
});

it('sets a long report off the calling thread, with no stranded heading and no nearly empty page', async () => {
  const before = performance.eventLoopUtilization();
  const { bytes } = await renderPdf(reportSpec(longReport(50), edition));
  expect(performance.eventLoopUtilization(before).utilization).toBeLessThan(0.5);

  const { pages, text, bookmarks } = await readPdf(bytes);
  for (const [at, { runs, text }] of [...pages.entries()].slice(1)) {
    const body = runs.filter(({ str, transform }) => str.trim() && transform[5] > 75 && transform[5] < 775);
    const lowest = body.reduce((low, run) => (run.transform[5] < low.transform[5] ? run : low));
    expect(lowest.transform[5], `fill of page ${at + 1}`).toBeLessThan(630);
    // Headings are larger than the text, and subheadings are 10 points.
    expect(lowest.height === 10 || lowest.height > 11, `heading on page ${at + 1}`).toBe(false);
    expect(text).toContain(`Seite ${at + 1}`);
  }
  expect(text).not.toContain('[…]');
  expect(bookmarks.slice(1, 51)).toEqual(longReport(50).candidates.map(({ name }) => name));
});
