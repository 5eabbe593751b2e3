import { authFailures, type SetupInput } from '@postern/contract/auth';
import { hashToken } from '@postern/guards';
import { type Browser, refuseCommonPassword, startSession } from '../../modules/identity/index.ts';
import type { InstallationScope } from '../../platform/db/scope.ts';
import { Refusal } from '../../platform/refusal.ts';
import { createOwner } from './create-owner.ts';
import { createSampleWorkspace } from './create-sample-workspace.ts';

export function completeSetup(
  scope: InstallationScope,
  input: SetupInput,
  browser: Browser,
): Promise<{ workspaceId: string; sessionToken: string }> {
  return scope.transact(async (scope) => {
    // Of two links that are used at once, the second must find itself gone.
    await scope.lock('Installation', { id: 1 });
    const count = await scope.db.setupLink.count({
      where: { tokenHash: hashToken(input.token), expiresAt: { gt: new Date() } },
    });
    if (count === 0) throw new Refusal(authFailures.setup_link_invalid);
    await refuseCommonPassword(input.password, [input.name, input.email, input.workspaceName]);

    const { userId, workspaceId } = await createOwner(scope, input);
    if (input.withSample) await createSampleWorkspace(scope.actingAs(userId), userId, input);
    return { workspaceId, ...(await startSession(scope, userId, { method: 'password', browser })) };
  });
}
