import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { withLockedPlan } from '../plan/read-plan.ts';

/**
 * Gives up rating, for those who only chair the consensus. On a candidate it also sets a draft aside.
 * On an engagement it covers the candidates whom the user has not begun to rate.
 */
export function abstain(
  scope: Scope,
  assessorId: string,
  { engagementId, candidateId }: Subject,
): Promise<void> {
  return withLockedPlan(scope, engagementId, async (scope) => {
    const { db, workspaceId } = scope;
    const state = 'abstained' as const;
    const candidates = await db.candidate.findMany({
      where: { engagementId, id: candidateId ?? undefined },
      select: { id: true },
    });
    await db.ratingSheet.createMany({
      data: candidates.map(({ id }) => ({ workspaceId, engagementId, candidateId: id, assessorId, state })),
      skipDuplicates: true,
    });
    if (candidateId) {
      await db.ratingSheet.updateMany({
        where: { candidateId, assessorId, state: 'draft' },
        data: { state },
      });
    }
    const action = candidateId ? 'candidate.rating_declined' : 'engagement.rating_declined';
    await recordAudit(scope, action, candidateId ?? engagementId);
  });
}
