import type { Page, Paging } from '@postern/contract/common';
import type { PortalNote } from '@postern/contract/portal';
import type { Subject } from '../../../platform/access/targets.ts';
import { pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** Without a candidate, the reader is the company. */
export async function listSharedNotes(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
  paging: Paging,
): Promise<Page<PortalNote>> {
  const isCompany = candidateId === null;
  const shared = isCompany ? { sharedWithCompany: true } : { candidateId, sharedWithCandidate: true };
  const { after, window } = pageQuery(paging);
  const notes = await db.note.findMany({
    where: { engagementId, ...shared, ...after },
    include: { candidate: isCompany },
    ...window,
  });
  return toPage(
    notes.map((note) => ({ ...note, candidate: note.candidate ?? null })),
    paging,
  );
}
