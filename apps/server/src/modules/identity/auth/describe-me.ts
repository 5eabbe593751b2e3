import type { Me } from '@postern/contract/auth';
import type { InstallationScope } from '../../../platform/db/scope.ts';

export async function describeMe({ db }: InstallationScope, userId: string): Promise<Me> {
  const [user, workspaces] = await Promise.all([
    db.user.findUniqueOrThrow({ where: { id: userId } }),
    db.workspace.findMany({
      where: { permissions: { some: { userId } } },
      include: { permissions: { where: { userId, entityType: 'workspace' } } },
      orderBy: { id: 'asc' },
    }),
  ]);
  return {
    ...user,
    hasPassword: user.passwordHash !== null,
    workspaces: workspaces.map((workspace) => ({
      ...workspace,
      level: workspace.permissions[0]?.level ?? null,
    })),
  };
}
