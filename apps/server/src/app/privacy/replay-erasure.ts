import { wipeAccount } from '../../modules/commerce/accounts/wipe-account.ts';
import {
  removeCandidates,
  removeEngagement,
} from '../../modules/engagements/candidates/remove-candidates.ts';
import type { Scope } from '../../platform/db/scope.ts';

/**
 * Repeats an erasure on restored data. It asks nothing, writes no audit row, and does nothing if the target
 * is gone. It ignores legal holds, since a restored one had been lifted by the time of the erasure.
 */
export function replayErasure(scope: Scope, action: string, targetId: string): Promise<void> {
  return scope.transact(async (scope) => {
    const { db } = scope;
    const where = { id: targetId };
    if (action === 'account.erased') {
      if (await db.account.count({ where: { uid: targetId } })) await wipeAccount(scope, targetId);
    } else if (action === 'engagement.deleted') {
      if (await db.engagement.count({ where })) await removeEngagement(scope, targetId);
    } else if (action === 'candidate.erased' || action === 'candidate.deleted') {
      const candidate = await db.candidate.findUnique({ where });
      if (candidate)
        await removeCandidates(scope, { engagementId: candidate.engagementId, candidateId: targetId });
    }
  });
}
