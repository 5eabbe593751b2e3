import type { Page, SearchPaging } from '@postern/contract/common';
import type { EngagementSummary } from '@postern/contract/engagements';
import type { Prisma } from '../../../generated/prisma/client.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export async function readableBy({ db }: Scope, userId: string): Promise<Prisma.EngagementWhereInput> {
  const readsAll = (await db.permission.count({ where: { userId, entityType: 'workspace' } })) > 0;
  return readsAll ? {} : { permissions: { some: { userId, entityType: 'engagement' } } };
}

/** Newest first, and only those that the user may read. */
export async function listEngagements(
  scope: Scope,
  userId: string,
  input: SearchPaging,
): Promise<Page<EngagementSummary>> {
  const { db } = scope;
  const { after, window } = pageQuery(input, 'desc');
  const engagements = await db.engagement.findMany({
    where: {
      ...(await readableBy(scope, userId)),
      ...after,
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
