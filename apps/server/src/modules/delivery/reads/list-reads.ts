import type { Page, Paging } from '@postern/contract/common';
import type { ListReadsInput, Read } from '@postern/contract/reads';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import { pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** A candidate's own lines, and those of what showed them among others. */
export async function readsAbout(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
): Promise<Prisma.ReadWhereInput> {
  if (!candidateId) return { engagementId };
  const { createdAt } = await db.candidate.findUniqueOrThrow({ where: { id: candidateId } });
  const companyReports = await db.report.findMany({
    where: {
      targetId: engagementId,
      snapshot: { path: ['candidates'], array_contains: [{ id: candidateId }] },
    },
    select: { id: true },
  });
  return {
    engagementId,
    OR: [
      { candidateId },
      { candidateId: null, item: 'results', at: { gte: createdAt } },
      { reportId: { in: companyReports.map(({ id }) => id) }, NOT: { withheldIds: { has: candidateId } } },
    ],
  };
}

/** Newest first. Names and titles are looked up now, so that what is deleted is gone from the log too. */
export async function findReads(
  { db }: Scope,
  where: Prisma.ReadWhereInput,
  paging: Paging,
): Promise<Page<Read>> {
  const { after, window } = pageQuery(paging, 'desc');
  const rows = await db.read.findMany({
    where: { ...where, ...after },
    include: { candidate: { select: { name: true } }, engagement: { select: { companyName: true } } },
    ...window,
  });
  const among = (key: 'reportId' | 'documentId' | 'userId') => ({
    id: { in: rows.flatMap((row) => row[key] ?? []) },
  });
  const reports = await db.report.findMany({ where: among('reportId'), select: { id: true, version: true } });
  const documents = await db.document.findMany({
    where: among('documentId'),
    select: { id: true, title: true },
  });
  const users = await db.user.findMany({ where: among('userId'), select: { id: true, name: true } });
  const items = rows.map(({ candidate, engagement, ...row }) => ({
    ...row,
    reportVersion: reports.find(({ id }) => id === row.reportId)?.version ?? null,
    documentTitle: documents.find(({ id }) => id === row.documentId)?.title ?? null,
    candidateName: candidate?.name ?? null,
    readerName:
      {
        candidate: candidate?.name,
        company: row.contactName || engagement.companyName,
        staff: users.find(({ id }) => id === row.userId)?.name,
      }[row.audience ?? ('staff' as const)] ?? '',
  }));
  return toPage(items, paging);
}

export async function listReads(scope: Scope, subject: Subject, input: ListReadsInput): Promise<Page<Read>> {
  const linkId = input.by && (input.by === 'staff' ? null : { not: null });
  return findReads(scope, { ...(await readsAbout(scope, subject)), linkId }, input);
}

/** For the candidate themselves, who learns that the company or staff read, but not other people's names. */
export async function exportReads(scope: Scope, candidate: Subject): Promise<object[]> {
  const where = await readsAbout(scope, candidate);
  const lines = [];
  let cursor: string | null = null;
  do {
    const page: Page<Read> = await findReads(scope, where, { cursor, limit: 500 });
    for (const { at, kind, item, reportVersion, documentTitle, audience, confirmed } of page.items)
      lines.push({ at, by: audience ?? 'staff', kind, item, reportVersion, documentTitle, confirmed });
    cursor = page.nextCursor;
  } while (cursor);
  return lines;
}
