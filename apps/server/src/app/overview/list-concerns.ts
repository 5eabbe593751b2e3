import type { Page, SearchPaging } from '@postern/contract/common';
import { type Concern, concernKind, type OverviewEntry } from '@postern/contract/overview';
import { countMissingRatings } from '../../modules/assessment/index.ts';
import { countDueReports, findDueCompany } from '../../modules/delivery/index.ts';
import { reachOf } from '../../platform/access/inheritance.ts';
import { matching, pageQuery, toPage } from '../../platform/db/paging.ts';
import type { Scope } from '../../platform/db/scope.ts';
import { createMemory } from '../../platform/memory.ts';
import { deliveryConcerns } from './delivery-concerns.ts';
import { readRevision } from './read-revision.ts';

/** The same for everyone who may read the engagement. Who that is, is asked anew at each call. */
const recallConcerns = createMemory<Concern[]>(5000);

async function assessmentConcerns(scope: Scope, engagementId: string): Promise<Concern[]> {
  const [ratings] = await countMissingRatings(scope, [engagementId]);
  if (!ratings) return [];
  const { dueCount, correctionCount } = await countDueReports(scope, engagementId);
  const company = await findDueCompany(scope, engagementId);
  return [
    { kind: 'missing_ratings', count: ratings.missingRatings, names: [] },
    { kind: 'awaiting_consensus', count: ratings.awaitingConsensus, names: [] },
    {
      kind: 'unreleased_reports',
      count: dueCount + (company ? 1 : 0),
      correctionCount: correctionCount + (company?.reportId ? 1 : 0),
      names: [],
    },
  ];
}

async function concernsOf(scope: Scope, engagementId: string): Promise<Concern[]> {
  return recallConcerns(engagementId, await readRevision(scope, engagementId), async () => {
    const all = [
      ...(await assessmentConcerns(scope, engagementId)),
      ...(await deliveryConcerns(scope, engagementId)),
    ];
    return concernKind.options.flatMap((kind) => all.filter((one) => one.kind === kind && one.count > 0));
  });
}

/** The open engagements that the user may read and that need attention, newest first. */
export async function listConcerns(
  scope: Scope,
  userId: string,
  input: SearchPaging,
): Promise<Page<OverviewEntry>> {
  const { after, window } = pageQuery(input, 'desc');
  const where = { closedAt: null, ...after, ...matching(input.search, 'title', 'companyName') };
  const { items, nextCursor } = toPage(
    await scope.db.engagement.findMany({
      where: { ...where, AND: (await reachOf(scope, userId, 'read')).engagements },
      ...window,
    }),
    input,
  );
  const entries = await Promise.all(
    items.map(async ({ id, title, companyName }) => ({
      id,
      title,
      companyName,
      concerns: await concernsOf(scope, id),
    })),
  );
  return { items: entries.filter(({ concerns }) => concerns.length > 0), nextCursor };
}
