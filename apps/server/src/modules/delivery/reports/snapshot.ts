import { createHash } from 'node:crypto';
import { REPORT_WORDS } from '@postern/contract/report-words';
import { type ReportSnapshot, type ReportView, reportSnapshot } from '@postern/contract/reports';

export interface Frozen {
  snapshot: ReportSnapshot;
  fingerprint: string;
}

/** Parsing drops every field that a report has no place for, and puts the rest in one order. */
export function freeze(contents: ReportSnapshot): Frozen {
  const snapshot = reportSnapshot.parse(contents);
  return { snapshot, fingerprint: createHash('sha256').update(JSON.stringify(snapshot)).digest('hex') };
}

export function fileNameOf({ audience, language, engagementTitle, candidates }: ReportSnapshot): string {
  const texts = REPORT_WORDS[language];
  const name =
    audience === 'company'
      ? `${texts.companyReport} ${engagementTitle}`
      : `${texts.candidateReport} ${candidates[0]?.name}`;
  return `${[...name.replace(/[\\/:*?"<>|]/g, '-')].slice(0, 80).join('')}.pdf`;
}

/** A note that is no longer shared must leave the page at once, so the page gets none from here. */
export function webEdition(snapshot: ReportSnapshot): Pick<ReportView, 'snapshot' | 'fileName'> {
  const candidates = snapshot.candidates.map((candidate) => ({ ...candidate, notes: [] }));
  return { snapshot: { ...snapshot, candidates, notes: [] }, fileName: fileNameOf(snapshot) };
}
