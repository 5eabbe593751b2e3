import { type ReportView, reportFailures } from '@postern/contract/reports';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Download } from '../../../platform/files/download.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { refuseWhileRating } from '../../assessment/index.ts';
import { draftReport } from './draft-reports.ts';
import { renderReport } from './report-pdf.ts';
import { fileNameOf, webEdition } from './snapshot.ts';

export async function viewDraft(scope: Scope, reader: Subject): Promise<ReportView | null> {
  await refuseWhileRating(scope, reader);
  const draft = await draftReport(scope, reader);
  if (!draft) return null;
  const { fingerprint, snapshot } = draft;
  return { id: 'draft', version: null, date: new Date(), fingerprint, ...webEdition(snapshot) };
}

export async function downloadDraft(scope: Scope, reader: Subject): Promise<Download> {
  await refuseWhileRating(scope, reader);
  const draft = await draftReport(scope, reader);
  if (!draft) throw new Refusal(reportFailures.report_not_ready);
  const bytes = await renderReport(scope, draft.snapshot, null, new Date());
  return new Download(fileNameOf(draft.snapshot), 'application/pdf', Buffer.from(bytes));
}
