import { installationFailures, type SetUserDisabledInput } from '@postern/contract/installation';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { endFirebaseSessions } from '../firebase/firebase-sessions.ts';

/** Always possible, even for a workspace's last admin: locking out a stolen account cannot wait. */
export async function setUserDisabled(
  scope: InstallationScope,
  { userId, disabled }: SetUserDisabledInput,
): Promise<void> {
  if (disabled && userId === scope.actorId) throw new Refusal(installationFailures.cannot_disable_self);
  await scope.transact(async (scope) => {
    const disabledAt = disabled ? new Date() : null;
    await scope.db.user.update({
      where: { id: userId, kind: 'staff', isStandIn: false },
      data: { disabledAt },
    });
    if (disabled) {
      await scope.db.session.deleteMany({ where: { userId } });
      await endFirebaseSessions(scope, userId);
    }
    await recordAudit(scope, disabled ? 'user.disabled' : 'user.enabled', userId);
  });
}
