import type { Prisma, PrismaClient } from '../generated/prisma/client.ts';
import { bindToWorkspace, type WorkspaceClient } from './workspace-client.ts';

/** What an operation gets: one workspace's data, and who acts. */
export interface Scope {
  db: WorkspaceClient;
  workspaceId: string;
  /** Null when no member of staff and no service acts. */
  actorId: string | null;
  /** Runs `work` in a transaction, or in the one that is already open. Use only the scope that it is given. */
  transact<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result>;
}

/** For the few operations that concern users or the whole installation. */
export interface InstallationScope {
  db: Prisma.TransactionClient;
  workspaceId: null;
  actorId: string | null;
  transact<Result>(work: (scope: InstallationScope) => Promise<Result>): Promise<Result>;
  /** Narrows to a workspace, within the same transaction. */
  within(workspaceId: string): Scope;
}

function scopeOn(
  db: Prisma.TransactionClient,
  actorId: string | null,
  transact: InstallationScope['transact'],
): InstallationScope {
  return {
    db,
    workspaceId: null,
    actorId,
    transact,
    within: (workspaceId) => ({
      db: bindToWorkspace(db, workspaceId),
      workspaceId,
      actorId,
      transact: (work) => transact((inner) => work(inner.within(workspaceId))),
    }),
  };
}

export function installationScope(prisma: PrismaClient, actorId: string | null): InstallationScope {
  return scopeOn(prisma, actorId, (work) =>
    prisma.$transaction((transaction) => {
      const inner: InstallationScope = scopeOn(transaction, actorId, (nested) => nested(inner));
      return work(inner);
    }),
  );
}

export function workspaceScope(prisma: PrismaClient, workspaceId: string, actorId: string | null): Scope {
  return installationScope(prisma, actorId).within(workspaceId);
}

/** The same scope and transaction, for a user who has only just proved who they are. */
export function actingAs(scope: InstallationScope, actorId: string): InstallationScope {
  return scopeOn(scope.db, actorId, (work) => scope.transact((inner) => work(actingAs(inner, actorId))));
}
