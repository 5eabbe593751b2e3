import type { UpdateEngagementInput } from '@postern/contract/engagements';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';

export function updateEngagement(
  scope: Scope,
  { engagementId, ...changes }: UpdateEngagementInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.engagement.update({ where: { id: engagementId }, data: changes });
    await recordAudit(scope, 'engagement.updated', engagementId, fieldsOf(changes));
  });
}

/** Closing again keeps the first date. */
export function setEngagementClosed(scope: Scope, engagementId: string, closed: boolean): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.db.engagement.updateMany({
      where: { id: engagementId, closedAt: closed ? null : undefined },
      data: { closedAt: closed ? new Date() : null },
    });
    await recordAudit(scope, closed ? 'engagement.closed' : 'engagement.reopened', engagementId);
  });
}
