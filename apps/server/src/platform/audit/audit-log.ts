import type { PrismaClient } from '../../generated/prisma/client.ts';
import type { InstallationScope, Scope } from '../db/scope.ts';

/** One workspace's log, or the installation's. */
export interface AuditLog {
  scope: Scope | InstallationScope;
  /** Not bound to the workspace, since a log also names those who have left it. */
  users: Pick<PrismaClient['user'], 'findMany'>;
}

export function auditLogOf({ prisma }: { prisma: PrismaClient }, scope: AuditLog['scope']): AuditLog {
  return { scope, users: prisma.user };
}
