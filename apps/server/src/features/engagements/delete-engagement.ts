import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';
import { refuseIfHeld } from '../privacy/legal-hold.ts';
import { removeEngagement } from '../privacy/remove-candidates.ts';

export function deleteEngagement(scope: Scope, engagementId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await refuseIfHeld(scope, engagementId);
    await recordAudit(scope, 'engagement.deleted', engagementId, await removeEngagement(scope, engagementId));
  });
}
