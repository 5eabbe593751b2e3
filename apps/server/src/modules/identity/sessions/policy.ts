import { factorFailures } from '@postern/contract/factors';
import type { ChangePolicyInput, PolicyDetails } from '@postern/contract/sessions';
import type { Session } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readPolicy } from '../auth/way-in.ts';
import { liveSessions } from './own-session.ts';

export async function describePolicy(scope: InstallationScope): Promise<PolicyDetails> {
  const usersWithoutFactor = await scope.db.user.count({
    where: { kind: 'staff', disabledAt: null, passkeys: { none: {} }, authenticator: null },
  });
  return { ...(await readPolicy(scope)), usersWithoutFactor };
}

export async function changePolicy(
  scope: InstallationScope,
  owner: { id: string; session: Session | null },
  changes: ChangePolicyInput,
): Promise<void> {
  const { requireSecondFactor, idleMinutes } = changes;
  // The change would end the very session that makes it.
  if (requireSecondFactor && !owner.session?.hasSecondFactor) throw new Refusal(factorFailures.no_factor);
  await scope.transact(async (scope) => {
    // Or a looser rule would revive what the stricter one has ended.
    await scope.db.session.deleteMany({ where: { isPending: false, NOT: await liveSessions(scope) } });
    await scope.db.signInPolicy.updateMany({ data: changes });
    if (requireSecondFactor !== undefined) {
      await recordAudit(
        scope,
        requireSecondFactor ? 'user.required_factors' : 'user.waived_factors',
        owner.id,
      );
    }
    if (idleMinutes === null) await recordAudit(scope, 'user.lifted_idle_timeout', owner.id);
    else if (idleMinutes) await recordAudit(scope, 'user.set_idle_timeout', owner.id, { idleMinutes });
  });
}
