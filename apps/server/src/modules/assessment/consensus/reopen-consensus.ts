import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { withLockedPlan } from '../plan/read-plan.ts';
import { engagementIdOf } from '../ratings/open-sheet.ts';

/** Makes an agreed result a draft again. Reports that have been released keep what they say. */
export async function reopenConsensus(scope: Scope, candidateId: string): Promise<void> {
  await withLockedPlan(scope, await engagementIdOf(scope, candidateId), async (scope) => {
    await scope.db.consensus.update({
      where: { candidateId },
      data: { agreedAt: null, version: { increment: 1 } },
    });
    await recordAudit(scope, 'candidate.result_reopened', candidateId);
  });
}
