import type { CandidateSummary } from '@postern/contract/candidates';
import type { Page, SearchPaging } from '@postern/contract/common';
import type { SyncFilter } from '@postern/contract/outside-ids';
import { isUnsent } from '../../modules/delivery/index.ts';
import { syncWhere } from '../../platform/db/outside-ids.ts';
import { matching, pageQuery, toPage } from '../../platform/db/paging.ts';
import type { Scope } from '../../platform/db/scope.ts';

export async function listCandidates(
  { db }: Scope,
  input: SearchPaging & SyncFilter & { engagementId: string },
): Promise<Page<CandidateSummary>> {
  const { after, window } = pageQuery(input);
  const candidates = await db.candidate.findMany({
    where: {
      engagementId: input.engagementId,
      ...after,
      ...syncWhere(input),
      ...matching(input.search, 'name', 'email', 'position', 'department'),
    },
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
