import type { InstallationScope, Scope } from '../db/scope.ts';
import type { Named } from '../feature.ts';
import type { Services } from '../services.ts';
import { installationOf } from '../unbound.ts';

/** One workspace's log, or the installation's. */
export interface AuditLog {
  scope: Scope | InstallationScope;
  /** Not bound to the workspace, since a log also names those who have left it. */
  findUsers(ids: string[]): Promise<Named[]>;
}

export function auditLogOf(services: Services, scope: AuditLog['scope']): AuditLog {
  const { user } = installationOf(services, null).db;
  return {
    scope,
    findUsers: (ids) =>
      user.findMany({
        where: { id: { in: ids } },
        select: { id: true, name: true },
        orderBy: { name: 'asc' },
      }),
  };
}
