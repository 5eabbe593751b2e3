import type { ReportSnapshot } from '@postern/contract/reports';
import { toPlainText } from '@postern/contract/rich-text';

/** The report as the release's renderer takes it. That has only a summary, so the other texts go into it. */
export function releaseSpec(report: ReportSnapshot): object {
  const { language, senderName, engagementTitle: title, companyName, scale, competencies } = report;
  const framework = { scale, competencies };
  const candidates = report.candidates.map(
    ({ strengths = [], risks = [], nextSteps = [], ...candidate }) => ({
      ...candidate,
      summary: `${candidate.summary}\n\n${toPlainText([...strengths, ...risks, ...nextSteps])}`,
    }),
  );
  const forCompany = report.audience === 'company';
  const sections = [
    { kind: 'title', eyebrow: 'Bericht', title, facts: [['Unternehmen', companyName]] },
    ...(forCompany ? [{ kind: 'comparison', framework, candidates }] : []),
    ...candidates.flatMap((candidate) => [
      ...(forCompany ? [{ kind: 'chapter', eyebrow: 'Einzelergebnis', title: candidate.name }] : []),
      { kind: 'profile', framework, candidate },
    ]),
    { kind: 'legend', framework },
  ];
  return { title, language, senderName, sections };
}
