import { commonFailures } from '@postern/contract/errors';
import { type ReportSnapshot, type ReportView, reportSnapshot } from '@postern/contract/reports';
import type { Report } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { PDF } from '../../../platform/files/describe-upload.ts';
import { Download } from '../../../platform/files/download.ts';
import { recallingPdfOf } from '../../../platform/pdf/recall-pdf.ts';
import { stampDownload } from '../../../platform/pdf/stamp-download.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { refuseWhileRating } from '../../assessment/index.ts';
import { withheldFromCompany } from '../briefing/withheld.ts';
import type { HeldLink } from '../links/find-link.ts';
import { describeCorrespondents } from '../portal/describe-sender.ts';
import { downloadVersion, renderReport } from './report-pdf.ts';
import { fileNameOf, webEdition } from './snapshot.ts';
import { targetIdOf } from './versions.ts';

export interface ReleasedReport extends Omit<Report, 'snapshot'> {
  snapshot: ReportSnapshot;
  /** Candidates are left out for lack of consent. The stored PDF has them, so the company must not get it. */
  isShortened: boolean;
}

const RELEASED = defineQuery<'targetId', Report>(
  'released-report',
  ['targetId'],
  `SELECT * FROM (
     SELECT * FROM "Report" WHERE "targetId" = asked."targetId" AND status = 'released' ORDER BY version DESC LIMIT 1
   ) latest WHERE "workspaceId" = asked."workspaceId"`,
);

/** The version that a candidate or, without one, the company can read now. */
export async function findReleasedReport(scope: Scope, reader: Subject): Promise<ReleasedReport | null> {
  const [report = null] = await scope.ask(RELEASED, { targetId: targetIdOf(reader) });
  if (!report) return null;
  const whole = reportSnapshot.parse(report.snapshot);
  const withheld = new Set(reader.candidateId ? [] : await withheldFromCompany(scope, reader.engagementId));
  const candidates = whole.candidates.filter(({ id }) => !withheld.has(id));
  const isShortened = candidates.length < whole.candidates.length;
  return { ...report, snapshot: { ...whole, candidates }, isShortened };
}

export async function viewReleasedReport(scope: Scope, reader: Subject): Promise<ReportView | null> {
  await refuseWhileRating(scope, reader);
  const report = await findReleasedReport(scope, reader);
  return report && { ...report, date: report.createdAt, ...webEdition(report.snapshot) };
}

export async function downloadReleasedReport(
  scope: Scope,
  reader: Subject,
  reportId: string,
): Promise<Download> {
  const report = await findReleasedReport(scope, reader);
  if (report?.id !== reportId) throw new Refusal(commonFailures.not_found);
  if (!report.isShortened) return downloadVersion(scope, reportId);
  await refuseWhileRating(scope, reader);
  const bytes = await renderReport(
    scope,
    report.snapshot,
    report.version,
    report.createdAt,
    recallingPdfOf(reportId),
  );
  return new Download(fileNameOf(report.snapshot), PDF, Buffer.from(bytes));
}

/** A code shows who is reading, so their copy says so. Whoever holds a plain link could be anyone. */
export async function downloadThroughLink(scope: Scope, link: HeldLink, reportId: string): Promise<Download> {
  const file = await downloadReleasedReport(scope, link, reportId);
  if (!link.requireCode) return file;
  const { language, timeZone } = (await describeCorrespondents(scope, link)).sender;
  return stampDownload(file, { name: link.readerName, language, timeZone });
}
