import type { SetupInput } from '@postern/contract/auth';
import { createUser, createWorkspace } from '../../modules/identity/index.ts';
import type { InstallationScope } from '../../platform/db/scope.ts';

export type FirstOwner = Omit<SetupInput, 'token' | 'withSample'>;

export async function needsSetup({ db }: InstallationScope): Promise<boolean> {
  return (await db.user.count({ where: { isOwner: true } })) === 0;
}

export function createOwner(
  scope: InstallationScope,
  { name, email, password, workspaceName, timeZone, language }: FirstOwner,
): Promise<{ userId: string; workspaceId: string }> {
  return scope.transact(async (scope) => {
    await scope.db.setupLink.deleteMany();
    const userId = await createUser(scope, { name, email, password, isOwner: true });
    const workspace = await createWorkspace(scope.actingAs(userId), userId, {
      name: workspaceName,
      timeZone,
      language,
    });
    return { userId, workspaceId: workspace.id };
  });
}
