import type { DeleteEngagementInput } from '@postern/contract/engagements';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { refuseUnseenLosses } from '../candidates/losses.ts';
import { removeEngagement } from '../candidates/remove-candidates.ts';
import { refuseIfHeld } from './legal-hold.ts';

export function deleteEngagement(
  scope: Scope,
  { engagementId, lossesKey }: DeleteEngagementInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await refuseIfHeld(scope, engagementId);
    await refuseUnseenLosses(scope, { engagementId, candidateId: null }, lossesKey);
    await recordAudit(scope, 'engagement.deleted', engagementId, await removeEngagement(scope, engagementId));
  });
}
