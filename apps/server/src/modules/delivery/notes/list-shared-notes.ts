import type { Page, Paging } from '@postern/contract/common';
import type { PortalNote } from '@postern/contract/portal';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import { pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** Without a candidate, the reader is the company. */
export function sharedWith({ engagementId, candidateId }: Subject): Prisma.NoteWhereInput {
  return candidateId === null
    ? { engagementId, sharedWithCompany: true }
    : { engagementId, candidateId, sharedWithCandidate: true };
}

export async function listSharedNotes(
  { db }: Scope,
  reader: Subject,
  paging: Paging,
): Promise<Page<PortalNote>> {
  const isCompany = reader.candidateId === null;
  const { after, window } = pageQuery(paging);
  const notes = await db.note.findMany({
    where: { ...sharedWith(reader), ...after },
    include: { candidate: isCompany },
    ...window,
  });
  return toPage(
    notes.map((note) => ({ ...note, candidate: note.candidate ?? null })),
    paging,
  );
}
