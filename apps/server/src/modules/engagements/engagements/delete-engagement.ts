import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { removeEngagement } from '../candidates/remove-candidates.ts';
import { refuseIfHeld } from './legal-hold.ts';

export function deleteEngagement(scope: Scope, engagementId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await refuseIfHeld(scope, engagementId);
    await recordAudit(scope, 'engagement.deleted', engagementId, await removeEngagement(scope, engagementId));
  });
}
