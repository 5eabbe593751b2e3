import type { Page, Paging } from '@postern/contract/common';
import type { PortalNote, PortalPage, PortalReport } from '@postern/contract/portal';
import type { SeenInput } from '@postern/contract/reads';
import type { Scope } from '../../../platform/db/scope.ts';
import { readDesk } from '../briefing/read-desk.ts';
import { listReleasedDocuments } from '../documents/released-documents.ts';
import type { HeldLink } from '../links/find-link.ts';
import { listSharedNotes } from '../notes/list-shared-notes.ts';
import { recordLinkRead } from '../reads/record-read.ts';
import { findReleasedReport } from '../reports/released-reports.ts';
import { readReport } from './read-report.ts';

function recordPage(scope: Scope, link: HeldLink, kind: 'load' | 'view', reportId?: string): Promise<void> {
  const { engagementId, candidateId } = link;
  return recordLinkRead(scope, link, {
    kind,
    item: reportId ? 'report' : 'page',
    engagementId,
    candidateId,
    reportId,
  });
}

async function reportFor(scope: Scope, link: HeldLink): Promise<PortalReport> {
  return { ...(await readReport(scope, link)), recipientName: link.readerName, expiresAt: link.expiresAt };
}

/** All of the page in one call. Mail scanners get this far, so it does not count as opening: `recordSeen` does. */
export async function openPage(scope: Scope, link: HeldLink): Promise<PortalPage> {
  const [report, notes, desk] = await Promise.all([
    reportFor(scope, link),
    listSharedNotes(scope, link, { limit: 500 }),
    readDesk(scope, link),
  ]);
  if (report.assessment || report.documents.length + notes.items.length > 0)
    await recordPage(scope, link, 'load', report.assessment?.id);
  return { report, notes, desk };
}

/** The page has had a sign of a person. It counts only if something is released. */
export async function recordSeen(
  scope: Scope,
  link: HeldLink,
  { reportId, isEmpty }: SeenInput,
): Promise<void> {
  if (isEmpty) return;
  if (reportId) {
    const isTheirs = await scope.db.report.count({ where: { id: reportId, targetId: link.targetId } });
    if (isTheirs) await recordPage(scope, link, 'view', reportId);
    return;
  }
  const documents = await listReleasedDocuments(scope, link);
  const notes = await listSharedNotes(scope, link, { limit: 1 });
  if (documents.length + notes.items.length > 0) await recordPage(scope, link, 'view');
}

/** For programs, which say nothing of what they show. What they are given counts as seen. */
export async function openReport(scope: Scope, link: HeldLink): Promise<PortalReport> {
  const report = await reportFor(scope, link);
  if (report.assessment || report.documents.length > 0)
    await recordPage(scope, link, 'view', report.assessment?.id);
  return report;
}

/** Later pages are asked for by the portal too, and belong to a visit that is on record. */
export async function openNotes(scope: Scope, link: HeldLink, paging: Paging): Promise<Page<PortalNote>> {
  const notes = await listSharedNotes(scope, link, paging);
  if (notes.items.length > 0)
    await recordPage(
      scope,
      link,
      paging.cursor ? 'load' : 'view',
      (await findReleasedReport(scope, link))?.id,
    );
  return notes;
}
