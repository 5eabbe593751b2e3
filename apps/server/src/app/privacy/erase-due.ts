import { lockEngagement, removeCandidates } from '../../modules/engagements/index.ts';
import { recordAudit } from '../../platform/audit/record-audit.ts';
import type { Scope } from '../../platform/db/scope.ts';
import { defineDailyJob } from '../../platform/jobs/define-job.ts';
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
