import type { ReportSnapshot } from '@postern/contract/reports';
import { describe, expect, it } from 'vitest';
import { readPdf } from './read-pdf.fixture.ts';
import { findUnprintable, renderPdf } from './render-pdf.ts';
import { reportSpec } from './report-spec.ts';
import { NAMES, sampleReport } from './sample-report.fixture.ts';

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
    NAMES.forEach((name, index) => {
      expect(pages[0]!.text).toContain(name);
      expect(pages.at(index - NAMES.length)!.text).toContain(name);
    });
    expect(await findUnprintable(NAMES)).toEqual([]);
  });

  it('names the words that have no font, and marks their place instead of drawing boxes', async () => {
    const text = 'Before محمد علي between प्रिया ok👍 after';
    expect(await findUnprintable([text, text])).toEqual(['محمد', 'علي', 'प्रिया', 'ok👍']);
    expect((await read(personal(text))).text).toContain('Before […] between […] ok[…] after');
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

  it('repeats the head of a comparison that runs over a page', async () => {
    const { pages } = await read(sampleReport(40));
    expect(pages[0]!.text).not.toContain('Candidate 40');
    expect(pages[1]!.text).toMatch(/^Analysis.*Teamwork.*Candidate 40/);
  });

  it('writes words, numbers and the date as the recipient does', async () => {
    const { text } = await read(sampleReport(2, { language: 'de' }));
    for (const part of ['Unternehmensbericht', '13. Mai 2031', '4,5', 'nicht beobachtet']) {
      expect(text).toContain(part);
    }
  });
});

it('leaves the calling thread free while it renders', async () => {
  const before = performance.eventLoopUtilization();
  await renderPdf(reportSpec(sampleReport(200), edition));
  expect(performance.eventLoopUtilization(before).utilization).toBeLessThan(0.5);
});
