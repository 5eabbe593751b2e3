import type { Page, SearchPaging } from '@postern/contract/common';
import type { DueSoon, RetainedEngagement } from '@postern/contract/privacy';
import { NOTICE_DAYS } from '@postern/contract/retention';
import type { Prisma } from '../../generated/prisma/client.ts';
import { matching } from '../../platform/db/paging.ts';
import type { Scope } from '../../platform/db/scope.ts';

export const DAY_MS = 86_400_000;

/** The closed and the held engagements that still have candidates. Those due first come first. */
export async function findRetained(
  { db }: Scope,
  filter: Prisma.EngagementWhereInput = {},
): Promise<RetainedEngagement[]> {
  const where = {
    AND: filter,
    OR: [{ closedAt: { not: null } }, { legalHolds: { some: { liftedAt: null } } }],
  };
  const settings = await db.privacySettings.findFirst();
  const engagements = await db.engagement.findMany({
    where: { ...where, candidates: { some: {} } },
    include: { legalHolds: true },
    orderBy: { id: 'asc' },
  });
  const groups = await db.candidate.groupBy({
    by: 'engagementId',
    where: { engagement: where },
    _count: true,
    _max: { createdAt: true },
  });
  const candidatesOf = new Map(groups.map((group) => [group.engagementId, group]));

  const retained = engagements.map(({ id, title, companyName, closedAt, legalHolds: [hold] }) => {
    const candidates = candidatesOf.get(id);
    const isHeld = hold?.liftedAt === null;
    const row = { id, title, companyName, isHeld, candidateCount: candidates?._count ?? 0 };
    if (isHeld || !closedAt || !settings?.retentionDays) return { ...row, dueAt: null };
    // Each of these could make someone due at once, so each starts the notice again.
    const changes = [settings.retentionChangedAt, hold?.liftedAt, candidates?._max.createdAt];
    const noticeEndMs = Math.max(...changes.map((at) => at?.getTime() ?? 0)) + NOTICE_DAYS * DAY_MS;
    const periodEndMs = closedAt.getTime() + settings.retentionDays * DAY_MS;
    return { ...row, dueAt: new Date(Math.max(periodEndMs, noticeEndMs)) };
  });
  const rank = ({ dueAt }: RetainedEngagement): number => dueAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return retained.sort((a, b) => rank(a) - rank(b));
}

export async function findDue(
  scope: Scope,
  byMs: number,
  filter?: Prisma.EngagementWhereInput,
): Promise<RetainedEngagement[]> {
  return (await findRetained(scope, filter)).filter(({ dueAt }) => dueAt && dueAt.getTime() <= byMs);
}

export async function listRetained(
  scope: Scope,
  { search, cursor, limit }: SearchPaging,
): Promise<Page<RetainedEngagement>> {
  const all = await findRetained(scope, matching(search, 'title', 'companyName'));
  const rest = all.slice(all.findIndex(({ id }) => id === cursor) + 1);
  return {
    items: rest.slice(0, limit),
    nextCursor: rest.length > limit ? (rest[limit - 1]?.id ?? null) : null,
  };
}

export async function describeDueSoon(scope: Scope): Promise<DueSoon> {
  const due = await findDue(scope, Date.now() + NOTICE_DAYS * DAY_MS);
  const firstDueAt = due[0]?.dueAt;
  const candidateCount = due.reduce((sum, engagement) => sum + engagement.candidateCount, 0);
  return firstDueAt ? { firstDueAt, candidateCount } : null;
}
