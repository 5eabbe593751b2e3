import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';

/** Forgets the account's failed sign-ins, and returns how many there were. */
export function liftAccountBlock(scope: Scope, uid: string): Promise<number> {
  return scope.transact(async (scope) => {
    const { count } = await scope.db.failedSignIn.deleteMany({ where: { uid } });
    await recordAudit(scope, 'account.block_lifted', uid, { count });
    return count;
  });
}

/**
 * Forgets an address's failed sign-ins, and returns how many there were. A workspace can do so only for
 * an address that tried one of its accounts, and never forgets attempts on another workspace's.
 */
export function liftAddressBlock(
  installation: InstallationScope,
  address: string,
  workspaceId?: string,
): Promise<number> {
  return installation.transact(async (scope) => {
    const { failedSignIn } = scope.db;
    const isOwn = !workspaceId || (await failedSignIn.findFirst({ where: { address, workspaceId } }));
    const OR = workspaceId ? [{ workspaceId }, { workspaceId: null }] : undefined;
    const count = isOwn ? (await failedSignIn.deleteMany({ where: { address, OR } })).count : 0;
    if (workspaceId)
      await recordAudit(scope.within(workspaceId), 'workspace.block_lifted', workspaceId, { count });
    else await recordAudit(scope, 'installation.block_lifted', 'installation', { count });
    return count;
  });
}
