import { type EraseUserInput, installationFailures } from '@postern/contract/installation';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

/** Deletes the row, and with it whatever refers to it: a table that nobody thought of keeps nothing. */
export async function wipeUser(scope: InstallationScope, userId: string): Promise<void> {
  const { db } = scope;
  const { email } = await db.user.findUniqueOrThrow({ where: { id: userId } });
  const standIn = await db.user.create({
    // The audit log calls an id that has no name the same.
    data: { name: `#${userId.slice(-6)}`, isStandIn: true, disabledAt: new Date() },
  });
  for (const feature of scope.features) await feature.eraseUser?.(scope, { userId, email, standIn });
  if (email) await db.memberInvitation.deleteMany({ where: { email } });
  await db.user.delete({ where: { id: userId } });
}

function comparable(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').toLowerCase();
}

export function eraseUser(scope: InstallationScope, { userId, confirmName }: EraseUserInput): Promise<void> {
  return scope.transact(async (scope) => {
    await scope.lock('User', { id: userId });
    const user = await scope.db.user.findUniqueOrThrow({
      where: { id: userId, kind: 'staff', isStandIn: false },
    });
    if (!user.disabledAt) throw new Refusal(installationFailures.user_not_disabled);
    if (comparable(user.name) !== comparable(confirmName))
      throw new Refusal(installationFailures.user_name_differs);
    await wipeUser(scope, userId);
    await recordAudit(scope, 'user.erased', userId);
  });
}
