import { memberFailures } from '@postern/contract/members';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

function countAdmins({ db }: Scope): Promise<number> {
  return db.permission.count({
    where: { entityType: 'workspace', level: 'admin', user: { kind: 'staff', disabledAt: null } },
  });
}

/** Makes a change to permissions, and undoes it if it takes away the last person who can administer the workspace. */
export function keepingAnAdmin(scope: Scope, change: (scope: Scope) => Promise<void>): Promise<void> {
  return scope.transact(async (scope) => {
    // Two admins must not remove each other at once.
    await scope.lock('Workspace', { id: scope.workspaceId });
    const before = await countAdmins(scope);
    await change(scope);
    if (before > 0 && (await countAdmins(scope)) === 0) throw new Refusal(memberFailures.last_admin);
  });
}
