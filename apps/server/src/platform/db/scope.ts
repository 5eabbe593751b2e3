import type { AuditEntry, Prisma, PrismaClient } from '../../generated/prisma/client.ts';
import { announceAudit } from './audit-listener.ts';
import { bindToWorkspace, type WorkspaceClient } from './workspace-client.ts';

/** What an operation gets: one workspace's data, and who acts. */
export interface Scope {
  db: WorkspaceClient;
  workspaceId: string;
  /** Null when no member of staff and no service acts. */
  actorId: string | null;
  /** Runs `work` in a transaction, or in the one that is already open. Use only the scope that it is given. */
  transact<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result>;
  /** For `recordAudit`: passes its rows on to the journal, once they are committed. */
  announce(entries: AuditEntry[]): Promise<void>;
}

/** For the few operations that concern users or the whole installation. */
export interface InstallationScope {
  db: Prisma.TransactionClient;
  workspaceId: null;
  actorId: string | null;
  transact<Result>(work: (scope: InstallationScope) => Promise<Result>): Promise<Result>;
  announce: Scope['announce'];
  /** Narrows to a workspace, within the same transaction. */
  within(workspaceId: string): Scope;
}

function scopeOn(
  db: Prisma.TransactionClient,
  actorId: string | null,
  announce: Scope['announce'],
  transact: InstallationScope['transact'],
): InstallationScope {
  return {
    db,
    workspaceId: null,
    actorId,
    announce,
    transact,
    within: (workspaceId) => ({
      db: bindToWorkspace(db, workspaceId),
      workspaceId,
      actorId,
      announce,
      transact: (work) => transact((inner) => work(inner.within(workspaceId))),
    }),
  };
}

export function installationScope(prisma: PrismaClient, actorId: string | null): InstallationScope {
  const announce: Scope['announce'] = (entries) => announceAudit(prisma, entries);
  return scopeOn(prisma, actorId, announce, async (work) => {
    const uncommitted: AuditEntry[] = [];
    const holdBack: Scope['announce'] = async (entries) => void uncommitted.push(...entries);
    const result = await prisma.$transaction((transaction) => {
      const inner: InstallationScope = scopeOn(transaction, actorId, holdBack, (nested) => nested(inner));
      return work(inner);
    });
    await announce(uncommitted);
    return result;
  });
}

export function workspaceScope(prisma: PrismaClient, workspaceId: string, actorId: string | null): Scope {
  return installationScope(prisma, actorId).within(workspaceId);
}

/** The same scope and transaction, for a user who has only just proved who they are. */
export function actingAs(scope: InstallationScope, actorId: string): InstallationScope {
  return scopeOn(scope.db, actorId, scope.announce, (work) =>
    scope.transact((inner) => work(actingAs(inner, actorId))),
  );
}
