import { privacyFailures } from '@postern/contract/privacy';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement } from './lock-engagement.ts';

export async function isHeld({ db }: Scope, engagementId: string): Promise<boolean> {
  return (await db.legalHold.count({ where: { engagementId, liftedAt: null } })) > 0;
}

/** A restore brings back the holds of its backup, even those that the audit log knows were lifted since. */
export async function isHeldAndNotLifted(scope: Scope, engagementId: string): Promise<boolean> {
  const last = await scope.db.auditEntry.findFirst({
    where: { targetId: engagementId, action: { in: ['engagement.held', 'engagement.hold_lifted'] } },
    orderBy: { id: 'desc' },
  });
  return last?.action !== 'engagement.hold_lifted' && isHeld(scope, engagementId);
}

/** Call it inside the transaction that deletes. */
export async function refuseIfHeld(scope: Scope, engagementId: string): Promise<void> {
  await lockEngagement(scope, engagementId);
  if (await isHeld(scope, engagementId)) throw new Refusal(privacyFailures.legal_hold);
}

export async function placeHold({ db, workspaceId }: Scope, engagementId: string): Promise<void> {
  if (!(await db.engagement.count({ where: { id: engagementId } }))) return;
  await db.legalHold.deleteMany({ where: { engagementId } });
  await db.legalHold.create({ data: { workspaceId, engagementId } });
}

export function setLegalHold(scope: Scope, engagementId: string, held: boolean): Promise<void> {
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    if (held) {
      await placeHold(scope, engagementId);
    } else {
      await scope.db.legalHold.updateMany({
        where: { engagementId, liftedAt: null },
        data: { liftedAt: new Date() },
      });
    }
    await recordAudit(scope, held ? 'engagement.held' : 'engagement.hold_lifted', engagementId);
  });
}
