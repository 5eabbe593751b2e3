import type { ReportSnapshot } from '@postern/contract/reports';
import type { PdfSection, PdfSpec } from './spec.ts';
import { TEXTS } from './texts.ts';

export interface Edition {
  /** Null for a preview, which is marked as a draft. */
  version: number | null;
  date: Date;
  timeZone: string;
  logo?: Uint8Array | undefined;
}

function frameworkOf({
  scale,
  competencies,
}: ReportSnapshot): Pick<ReportSnapshot, 'scale' | 'competencies'> {
  return { scale, competencies };
}

/** The company's table of candidates, and the notes on the engagement. */
export function comparisonSections(report: ReportSnapshot): PdfSection[] {
  const notes: PdfSection[] = [
    { kind: 'heading', text: TEXTS[report.language].notes },
    { kind: 'text', text: report.notes.map(({ text }) => text).join('\n\n') },
  ];
  return [
    { kind: 'comparison', framework: frameworkOf(report), candidates: report.candidates },
    ...(report.notes.length > 0 ? notes : []),
  ];
}

/** A chapter for each candidate. */
export function individualSections(report: ReportSnapshot): PdfSection[] {
  return report.candidates.flatMap((candidate) => [
    { kind: 'chapter', eyebrow: TEXTS[report.language].individual, title: candidate.name },
    { kind: 'profile', framework: frameworkOf(report), candidate },
  ]);
}

function bodyOf(report: ReportSnapshot): PdfSection[] {
  const framework = frameworkOf(report);
  const legend: PdfSection = { kind: 'legend', framework };
  if (report.audience === 'company') {
    return [...comparisonSections(report), legend, ...individualSections(report)];
  }
  return [
    ...report.candidates.map((candidate) => ({ kind: 'profile' as const, framework, candidate })),
    legend,
  ];
}

export function reportSpec(report: ReportSnapshot, { version, date, timeZone, logo }: Edition): PdfSpec {
  const { language, senderName, engagementTitle, companyName } = report;
  const texts = TEXTS[language];
  const forCompany = report.audience === 'company';
  const eyebrow = forCompany ? texts.companyReport : texts.candidateReport;
  const title = forCompany ? engagementTitle : (report.candidates[0]?.name ?? '');
  const day = date.toLocaleDateString(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'long',
    timeZone,
  });
  const facts: [string, string][] = [
    [texts.company, companyName],
    [texts.date, day],
  ];
  if (!forCompany) facts.unshift([texts.engagement, engagementTitle]);
  if (version !== null && version > 1) facts.push([texts.version, `${version}, ${texts.replaces}`]);
  return {
    title: `${eyebrow} – ${title}`,
    language,
    senderName,
    logo,
    watermark: version === null ? texts.draft : undefined,
    sections: [{ kind: 'title', eyebrow, title, facts }, ...bodyOf(report)],
  };
}
