import type { Page, SearchPaging } from '@postern/contract/common';
import type { Concern, OverviewEntry } from '@postern/contract/overview';
import { isWithdrawn } from '@postern/contract/reports';
import { countMissingRatings } from '../../modules/assessment/index.ts';
import {
  getEngagementReports,
  listUnreleased,
  loadRecipients,
  releasedTargets,
} from '../../modules/delivery/index.ts';
import { reachOf } from '../../platform/access/inheritance.ts';
import { matching, pageQuery, toPage } from '../../platform/db/paging.ts';
import type { Scope } from '../../platform/db/scope.ts';
import { concernAbout } from './concern-about.ts';
import { linkConcerns } from './link-concerns.ts';

/** From the operations behind the Ratings and Reports tabs, so that the numbers agree with theirs. */
async function assessmentConcerns(scope: Scope, engagementId: string): Promise<Concern[]> {
  const [ratings] = await countMissingRatings(scope, [engagementId]);
  if (!ratings) return [];
  const { dueCount, company } = await getEngagementReports(scope, engagementId);
  return [
    { kind: 'missing_ratings', count: ratings.missingRatings, names: [] },
    { kind: 'awaiting_consensus', count: ratings.awaitingConsensus, names: [] },
    {
      kind: 'unreleased_reports',
      count: dueCount + Number(company.isDue && !isWithdrawn(company.versions)),
      names: [],
    },
  ];
}

async function documentConcerns(scope: Scope, engagementId: string): Promise<Concern[]> {
  const documents = await listUnreleased(scope, engagementId);
  const names = new Map(
    documents.flatMap(({ candidate }) => (candidate ? [[candidate.id, candidate.name]] : [])),
  );
  const titles = documents.flatMap(({ candidate, title }) => (candidate ? [] : title));
  return [
    concernAbout('unreleased_candidate_documents', [...names.values()]),
    concernAbout('unreleased_company_documents', titles),
  ];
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
  const released = await releasedTargets(
    scope,
    items.map(({ id }) => id),
  );

  const entries: OverviewEntry[] = [];
  for (const { id, title, companyName } of items) {
    const recipients = await loadRecipients(scope, { engagementId: id, candidateId: null });
    const all = [
      ...(await assessmentConcerns(scope, id)),
      ...(await documentConcerns(scope, id)),
      ...linkConcerns(recipients, released),
    ];
    const concerns = all.filter(({ count }) => count > 0);
    if (concerns.length > 0) entries.push({ id, title, companyName, concerns });
  }
  return { items: entries, nextCursor };
}
