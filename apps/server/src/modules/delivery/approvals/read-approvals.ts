import type { Approval, ApprovalState, EngagementApprovals } from '@postern/contract/approvals';
import type { Prisma } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { targetIdOf } from '../reports/versions.ts';
import { findCurrent } from './find-current.ts';
import { isReviewer } from './reviewers.ts';
import { isApprovalRequired } from './rule.ts';

const COLLEAGUE = { select: { id: true, name: true } } as const;

/** A released approval that is outdated is history: the correction starts afresh. */
export async function loadApprovals(
  scope: Scope,
  engagementId: string,
  where: Prisma.ApprovalWhereInput,
): Promise<(Approval & { isReleased: boolean })[]> {
  const rows = await scope.db.approval.findMany({
    where: { ...where, engagementId },
    include: { author: COLLEAGUE, reviewer: COLLEAGUE },
    orderBy: { targetId: 'asc' },
  });
  const current = await findCurrent(scope, engagementId, rows);
  return rows
    .filter(({ targetId, isReleased }) => current.has(targetId) || !isReleased)
    .map((row) => ({
      ...row,
      audience: row.candidateId ? 'candidate' : 'company',
      status: current.has(row.targetId) ? row.status : 'outdated',
    }));
}

export async function getApproval(scope: Scope, subject: Subject): Promise<ApprovalState> {
  const isRequired = await isApprovalRequired(scope);
  const where = { targetId: targetIdOf(subject) };
  const [approval] = isRequired ? await loadApprovals(scope, subject.engagementId, where) : [];
  if (!approval) return { isRequired, approval: null, mayDecide: false };
  const isOpen = approval.status !== 'outdated' && !approval.isReleased;
  const people = { authorId: approval.author?.id ?? null, reviewerId: scope.actorId };
  return { isRequired, approval, mayDecide: isOpen && (await isReviewer(scope, subject, people)) };
}

export async function listApprovals(scope: Scope, engagementId: string): Promise<EngagementApprovals> {
  const isRequired = await isApprovalRequired(scope);
  return {
    isRequired,
    approvals: isRequired ? await loadApprovals(scope, engagementId, { isReleased: false }) : [],
  };
}
