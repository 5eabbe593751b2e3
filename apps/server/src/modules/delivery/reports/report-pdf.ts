import { commonFailures } from '@postern/contract/errors';
import { type ReportSnapshot, reportSnapshot } from '@postern/contract/reports';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { downloadFile } from '../../../platform/files/read-file.ts';
import { discardFile, storeFile } from '../../../platform/files/store-file.ts';
import type { Render } from '../../../platform/pdf/recall-pdf.ts';
import { renderOnce } from '../../../platform/pdf/render-once.ts';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';
import { reportSpec } from '../../../platform/pdf/report-spec.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { refuseWhileRating } from '../../assessment/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import { readChoices, readSignature } from '../look/read-look.ts';
import { readLogo } from './logo.ts';
import { fileNameOf } from './snapshot.ts';

export async function renderReport(
  scope: Scope,
  snapshot: ReportSnapshot,
  version: number | null,
  date: Date,
  render: Render = renderPdf,
): Promise<Uint8Array> {
  const [{ timeZone }, logo, look, signature] = await Promise.all([
    getWorkspace(scope),
    readLogo(scope),
    readChoices(scope),
    readSignature(scope, snapshot.look?.signer.imageId),
  ]);
  return (await render(reportSpec(snapshot, { version, date, timeZone, logo, look, signature }))).bytes;
}

async function storePdf(scope: Scope, id: string): Promise<void> {
  const report = await scope.db.report.findFirst({ where: { id, fileId: null } });
  if (!report) return;
  const snapshot = reportSnapshot.parse(report.snapshot);
  const bytes = await renderReport(scope, snapshot, report.version, report.createdAt);
  await scope.transact(async (scope) => {
    const fileId = await storeFile(scope, bytes, 'application/pdf');
    // A candidate may have been erased from the snapshot meanwhile. This PDF would bring them back.
    const unchanged = { id, fingerprint: report.fingerprint, fileId: null };
    const { count } = await scope.db.report.updateMany({ where: unchanged, data: { fileId } });
    if (count === 0) await discardFile(scope, fileId);
  });
}

/** Makes a version's PDF unless it has one. Returns nothing if the version is gone. */
export async function ensurePdf(
  scope: Scope,
  id: string,
): Promise<{ fileId: string; fileName: string } | undefined> {
  const report = await scope.db.report.findUnique({ where: { id } });
  if (!report) return undefined;
  if (report.fileId)
    return { fileId: report.fileId, fileName: fileNameOf(reportSnapshot.parse(report.snapshot)) };
  await renderOnce(id, () => storePdf(scope, id));
  return ensurePdf(scope, id);
}

/** Any version, whether or not it is released: for staff, and for a person's own data. */
export async function downloadVersion(scope: Scope, reportId: string): Promise<Download> {
  const select = { engagementId: true, candidateId: true };
  await refuseWhileRating(
    scope,
    await scope.db.report.findUniqueOrThrow({ where: { id: reportId }, select }),
  );
  const pdf = await ensurePdf(scope, reportId);
  if (!pdf) throw new Refusal(commonFailures.not_found);
  return downloadFile(scope, pdf.fileId, pdf.fileName);
}
