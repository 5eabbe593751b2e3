import { chapterOf, outlineOf } from '@postern/contract/report-outline';
import { REPORT_WORDS } from '@postern/contract/report-words';
import type { ReportSnapshot } from '@postern/contract/reports';
import type { PdfSection, PdfSpec } from './spec.ts';

export interface Edition extends Pick<PdfSpec, 'logo' | 'signature' | 'look'> {
  /** Null for a preview, which is marked as a draft. */
  version: number | null;
  date: Date;
  timeZone: string;
}

export function dayOf(date: Date, language: ReportSnapshot['language'], timeZone: string): string {
  return date.toLocaleDateString(REPORT_WORDS[language].locale, { dateStyle: 'long', timeZone });
}

export function noteSections({ language }: ReportSnapshot, notes: { text: string }[]): PdfSection[] {
  if (notes.length === 0) return [];
  const texts = notes.map(({ text }): PdfSection => ({ kind: 'text', text }));
  return [{ kind: 'heading', text: REPORT_WORDS[language].notes }, ...texts];
}

/** A chapter for each candidate. */
export function individualSections(report: ReportSnapshot, eyebrow: string): PdfSection[] {
  return report.candidates.flatMap((candidate): PdfSection[] => [
    { kind: 'chapter', eyebrow, title: candidate.name },
    ...chapterOf(report, candidate),
    ...noteSections(report, candidate.notes),
  ]);
}

function sectionsOf(report: ReportSnapshot): PdfSection[] {
  const { opening, ending } = outlineOf(report);
  if (report.audience === 'candidate') {
    return [...opening, ...noteSections(report, report.candidates[0]?.notes ?? []), ...ending];
  }
  const chapters = individualSections(report, REPORT_WORDS[report.language].individual);
  const appendix: PdfSection[] = ending.some(({ kind }) => kind === 'heading') ? [{ kind: 'appendix' }] : [];
  return [...opening, ...noteSections(report, report.notes), ...chapters, ...appendix, ...ending];
}

export function reportSpec(report: ReportSnapshot, { version, timeZone, ...edition }: Edition): PdfSpec {
  const { language, senderName, engagementTitle, companyName } = report;
  const words = REPORT_WORDS[language];
  const forCompany = report.audience === 'company';
  const eyebrow = forCompany ? words.companyReport : words.candidateReport;
  const title = forCompany ? engagementTitle : (report.candidates[0]?.name ?? '');
  const facts: [string, string][] = [
    [words.company, companyName],
    [words.date, dayOf(edition.date, language, timeZone)],
  ];
  if (!forCompany) facts.unshift([words.engagement, engagementTitle]);
  if (version !== null && version > 1) facts.push([words.version, `${version}, ${words.replaces}`]);
  return {
    ...edition,
    title: `${eyebrow} – ${title}`,
    language,
    senderName,
    look: report.look ?? edition.look,
    watermark: version === null ? words.draft : undefined,
    front: { eyebrow, title, facts },
    sections: sectionsOf(report),
  };
}
