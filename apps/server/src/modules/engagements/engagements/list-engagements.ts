import type { Page, SearchPaging } from '@postern/contract/common';
import type { EngagementSummary } from '@postern/contract/engagements';
import type { SyncFilter } from '@postern/contract/outside-ids';
import { reachOf } from '../../../platform/access/inheritance.ts';
import { syncWhere } from '../../../platform/db/outside-ids.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

/** Newest first, and only those that the user may read. */
export async function listEngagements(
  scope: Scope,
  userId: string,
  input: SearchPaging & SyncFilter,
): Promise<Page<EngagementSummary>> {
  const { db } = scope;
  const { after, window } = pageQuery(input, 'desc');
  const engagements = await db.engagement.findMany({
    where: {
      AND: (await reachOf(scope, userId, 'read')).engagements,
      ...after,
      ...syncWhere(input),
      ...matching(input.search, 'title', 'companyName'),
    },
    ...window,
  });

  // Prisma's own relation count would go through the whole table.
  const counts = await db.candidate.groupBy({
    by: ['engagementId'],
    where: { engagementId: { in: engagements.map(({ id }) => id) } },
    _count: true,
  });
  const countOf = new Map(counts.map(({ engagementId, _count }) => [engagementId, _count]));
  return toPage(
    engagements.map((row) => ({ ...row, candidateCount: countOf.get(row.id) ?? 0 })),
    input,
  );
}
