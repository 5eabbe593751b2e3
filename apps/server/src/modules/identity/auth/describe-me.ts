import type { Me } from '@postern/contract/auth';
import { inForce } from '../../../platform/access/inheritance.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

export async function describeMe({ db }: InstallationScope, userId: string): Promise<Me> {
  const assigned = { assignments: { some: { userId, endsAt: { gt: new Date() } } } };
  const [{ idleMinutes }, user, workspaces] = await Promise.all([
    db.signInPolicy.findFirstOrThrow(),
    db.user.findUniqueOrThrow({ where: { id: userId } }),
    db.workspace.findMany({
      where: {
        OR: [{ permissions: { some: { userId, ...inForce() } } }, { engagements: { some: assigned } }],
      },
      include: { permissions: { where: { userId, ...inForce() }, orderBy: { entityType: 'asc' }, take: 1 } },
      orderBy: { id: 'asc' },
    }),
  ]);
  return {
    ...user,
    idleMinutes,
    hasPassword: user.passwordHash !== null,
    workspaces: workspaces.map((workspace) => ({
      ...workspace,
      level: workspace.permissions.find(({ entityType }) => entityType === 'workspace')?.level ?? null,
      isAssessorOnly: workspace.permissions.length === 0,
    })),
  };
}
