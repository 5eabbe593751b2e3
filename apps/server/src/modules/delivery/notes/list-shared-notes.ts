import type { Page, Paging } from '@postern/contract/common';
import type { PortalNote } from '@postern/contract/portal';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import { pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { withheldFromCompany } from '../briefing/withheld.ts';

/** Without a candidate, the reader is the company. */
export function sharedWith({ engagementId, candidateId }: Subject): Prisma.NoteWhereInput {
  return candidateId === null
    ? { engagementId, sharedWithCompany: true }
    : { engagementId, candidateId, sharedWithCandidate: true };
}

export async function listSharedNotes(
  scope: Scope,
  reader: Subject,
  paging: Paging,
): Promise<Page<PortalNote>> {
  const isCompany = reader.candidateId === null;
  const { after, window } = pageQuery(paging);
  const withheld = isCompany ? await withheldFromCompany(scope, reader.engagementId) : [];
  const notes = await scope.db.note.findMany({
    where: {
      ...sharedWith(reader),
      ...after,
      OR: [{ candidateId: null }, { candidateId: { notIn: withheld } }],
    },
    include: { candidate: isCompany },
    ...window,
  });
  return toPage(
    notes.map((note) => ({ ...note, candidate: note.candidate ?? null })),
    paging,
  );
}
