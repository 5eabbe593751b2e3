import type { Scope } from '../../db/scope.ts';
import { defineDailyJob } from '../../jobs/define-job.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { lockEngagement } from '../engagements/lock-engagement.ts';
import { removeCandidates } from './remove-candidates.ts';
import { findDue } from './retention.ts';

function eraseIfStillDue(scope: Scope, engagementId: string, now: Date): Promise<void> {
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    const [due] = await findDue(scope, now.getTime(), { id: engagementId });
    if (!due) return;
    const { ids, counts } = await removeCandidates(scope, { engagementId, candidateId: null });
    for (const id of ids) await recordAudit(scope, 'candidate.erased', id, { engagementId });
    await recordAudit(scope, 'engagement.retention_ended', engagementId, counts);
  });
}

/** Erases the candidates whose retention period is over, one engagement at a time. */
export async function eraseDue(scope: Scope, now: Date): Promise<void> {
  for (const { id } of await findDue(scope, now.getTime())) await eraseIfStillDue(scope, id, now);
}

export const retentionJob = defineDailyJob({
  name: 'retention',
  run: (scope) => eraseDue(scope, new Date()),
});
