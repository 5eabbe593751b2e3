import type { UpdateEngagementInput } from '@postern/contract/engagements';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import { refuseTakenId } from '../../../platform/db/outside-ids.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from './lock-engagement.ts';

export function updateEngagement(
  scope: Scope,
  { engagementId, version, revokeCompanyLinks, ...changes }: UpdateEngagementInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    const where = { id: engagementId };
    const before = await scope.db.engagement.findUniqueOrThrow({ where });
    await scope.db.engagement
      .update({ where, data: { ...changes, version: nextVersion(before, version) } })
      .catch(refuseTakenId);
    await recordAudit(scope, 'engagement.updated', engagementId, fieldsOf(changes));
    if (!revokeCompanyLinks) return;
    for (const feature of scope.features) await feature.onCompanyCutOff?.(scope, engagementId);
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
