import type { TieEngagementInput } from '@postern/contract/accounts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockAccount } from './lock-account.ts';

export function tieEngagement(scope: Scope, { uid, engagementId }: TieEngagementInput): Promise<void> {
  return scope.transact(async (scope) => {
    await lockAccount(scope, uid);
    await scope.db.accountEngagement.createMany({
      data: { workspaceId: scope.workspaceId, uid, engagementId },
      skipDuplicates: true,
    });
    await recordAudit(scope, 'account.engagement_tied', uid, { engagementId });
  });
}

export function untieEngagement(scope: Scope, { uid, engagementId }: TieEngagementInput): Promise<void> {
  return scope.transact(async (scope) => {
    await lockAccount(scope, uid);
    await scope.db.accountEngagement.delete({ where: { uid_engagementId: { uid, engagementId } } });
    await recordAudit(scope, 'account.engagement_untied', uid, { engagementId });
  });
}
