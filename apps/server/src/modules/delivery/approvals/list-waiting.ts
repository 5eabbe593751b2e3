import type { Approval, WaitingApprovals } from '@postern/contract/approvals';
import type { Prisma } from '../../../generated/prisma/client.ts';
import { reachOf } from '../../../platform/access/inheritance.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { loadApprovals } from './read-approvals.ts';
import { isApprovalRequired } from './rule.ts';

type Line = WaitingApprovals[number];

const MAX_ENGAGEMENTS = 50;
const REPORTS_SHOWN = 5;

const STEPS: Record<Approval['status'], Line['step']> = {
  waiting: 'approve',
  returned: 'revise',
  outdated: 'ask_again',
  approved: 'release',
};

async function linesOf(
  scope: Scope,
  { id: engagementId, title, companyName }: { id: string; title: string; companyName: string },
  where: Prisma.ApprovalWhereInput,
): Promise<Line[]> {
  const candidates = await scope.db.candidate.findMany({
    where: { engagementId, approvals: { some: { isReleased: false } } },
    select: { id: true, name: true },
  });
  const names = new Map(candidates.map(({ id, name }) => [id, name]));
  const lines = new Map<string, Line>();
  for (const { status, author, reviewer, audience, targetId } of await loadApprovals(
    scope,
    engagementId,
    where,
  )) {
    const waitsFor = status === 'waiting' ? reviewer : author;
    const key = `${status} ${waitsFor?.id}`;
    const line = lines.get(key) ?? {
      engagementId,
      title,
      step: STEPS[status],
      waitsFor,
      count: 0,
      reports: [],
    };
    line.count += 1;
    if (line.count <= REPORTS_SHOWN) {
      line.reports.push({ audience, targetId, name: names.get(targetId) ?? companyName });
    }
    lines.set(key, line);
  }
  return [...lines.values()];
}

/** What waits for whom, among the reports of open engagements that the user may read. Their own lines come first. */
export async function listWaiting(scope: Scope, userId: string): Promise<WaitingApprovals> {
  if (!(await isApprovalRequired(scope))) return [];
  const reach = await reachOf(scope, userId, 'read');
  const where = {
    isReleased: false,
    OR: [{ engagement: reach.engagements }, { candidate: reach.candidates }],
  };
  const engagements = await scope.db.engagement.findMany({
    where: { closedAt: null, approvals: { some: where } },
    orderBy: { id: 'desc' },
    take: MAX_ENGAGEMENTS,
  });
  const lines = await Promise.all(engagements.map((engagement) => linesOf(scope, engagement, where)));
  const isOwn = ({ waitsFor }: Line): number => Number(waitsFor?.id === userId);
  return lines.flat().sort((first, second) => isOwn(second) - isOwn(first));
}
