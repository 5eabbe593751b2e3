import type { CandidateInContext, CandidateSummary } from '@postern/contract/candidates';
import type { Page, SearchPaging } from '@postern/contract/common';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { isUnsent } from '../../delivery/links/reserve-links.ts';

export async function listCandidates(
  { db }: Scope,
  input: SearchPaging & { engagementId: string },
): Promise<Page<CandidateSummary>> {
  const { after, window } = pageQuery(input);
  const candidates = await db.candidate.findMany({
    where: { engagementId: input.engagementId, ...after, ...matching(input.search, 'name', 'email') },
    include: {
      documents: { select: { releasedToCandidateAt: true, releasedToCompanyAt: true } },
      links: { include: { invitation: true } },
    },
    ...window,
  });
  const summaries = candidates.map(({ documents, links: [link], ...candidate }) => ({
    ...candidate,
    documentCount: documents.length,
    releasedCount: documents.filter((row) => row.releasedToCandidateAt ?? row.releasedToCompanyAt).length,
    link: link ? { ...link, isUnsent: isUnsent(link) } : null,
  }));
  return toPage(summaries, input);
}

/** Those on whom the user holds a level directly, and whose engagement they may not be able to open. */
export async function listAssignedCandidates(
  { db }: Scope,
  userId: string,
  input: SearchPaging,
): Promise<Page<CandidateInContext>> {
  const { after, window } = pageQuery(input);
  const candidates = await db.candidate.findMany({
    where: { permissions: { some: { userId } }, ...after, ...matching(input.search, 'name', 'email') },
    include: { engagement: true },
    ...window,
  });
  return toPage(candidates, input);
}
