import { memberFailures } from '@postern/contract/members';
import { inForce } from '../../../platform/access/inheritance.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

async function findAdmins({ db }: Scope): Promise<{ hasAny: boolean; hasLasting: boolean }> {
  const admins = await db.permission.findMany({
    where: {
      entityType: 'workspace',
      level: 'admin',
      user: { kind: 'staff', disabledAt: null },
      ...inForce(),
    },
  });
  return { hasAny: admins.length > 0, hasLasting: admins.some(({ endsAt }) => !endsAt) };
}

/** Makes a change to permissions, and undoes it if it would leave nobody to administer the workspace, today or later. */
export function keepingAnAdmin(scope: Scope, change: (scope: Scope) => Promise<void>): Promise<void> {
  return scope.transact(async (scope) => {
    // Two admins must not remove each other at once.
    await scope.lock('Workspace', { id: scope.workspaceId });
    const before = await findAdmins(scope);
    await change(scope);
    const after = await findAdmins(scope);
    if (before.hasAny && !after.hasAny) throw new Refusal(memberFailures.last_admin);
    if (before.hasLasting && !after.hasLasting) throw new Refusal(memberFailures.last_admin_ends);
  });
}
