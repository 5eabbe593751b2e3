import type { Scope } from '../../db/scope.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function deleteEngagement(scope: Scope, engagementId: string): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.engagement.delete({ where: { id: engagementId } });
    await recordAudit(scope, 'engagement.deleted', engagementId);
  });
}
