import type { AuditEntry, Prisma } from '../../generated/prisma/client.ts';
import type { Feature } from '../feature.ts';
import type { Database, InTurn } from './database.ts';
import { type Ask, askOn } from './shared-query.ts';
import { type SharedWork, shareWork } from './shared-work.ts';
import type { WorkspaceClient } from './workspace-client.ts';
import { bindToWorkspace, tenantColumnOf } from './workspace-client.ts';
/** What scopes are made from. */
export interface Store {
  database: Database;
  features: Feature[];
  /** The last step of a transaction with audit rows: of a change, and not of what prepares one. */
  beforeCommit?(transaction: Prisma.TransactionClient): Promise<void>;
  /** Hears a transaction's audit rows after it has committed, and before its caller goes on. */
  onCommit?(entries: AuditEntry[]): void;
}

type Key<Table extends Prisma.ModelName> = Partial<
  Record<keyof Prisma.TypeMap['model'][Table]['fields'], string | number>
>;

interface Acting {
  /** Null when no member of staff and no service acts. */
  actorId: string | null;
  /** For calling their hooks. */
  features: Feature[];
  /** Runs hand-written SQL: see `defineQuery`. */
  ask: Ask;
  /** Holds the row, if there is one, until the transaction ends. Read it afterwards. */
  lock<Table extends Prisma.ModelName>(table: Table, key: Key<Table>): Promise<void>;
  /** For `recordAudit`: passes its rows on to the journal, once they are committed. */
  announce(entries: AuditEntry[]): Promise<void>;
}

/** What an operation gets: one workspace's data, and who acts. */
export interface Scope extends Acting {
  db: WorkspaceClient;
  workspaceId: string;
  /** As the database's own. In a transaction, which has had its turn, the step runs at once. */
  inTurn: InTurn;
  /** Runs `work` in a transaction, or in the one that is already open. Use only the scope that it is given. */
  transact<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result>;
  /** For a write on a hot path: the items of one turn of the event loop, workspace and actor share one call of `work`. */
  share<Item, Result>(work: SharedWork<Item, Result>, item: Item): Promise<Result>;
}

/** For the few operations that concern users, signing in or the whole installation. */
export interface InstallationScope extends Acting {
  db: Pick<Prisma.TransactionClient, Uncapitalize<Prisma.ModelName>>;
  workspaceId: null;
  transact<Result>(work: (scope: InstallationScope) => Promise<Result>): Promise<Result>;
  /** Narrows to a workspace, within the same transaction. */
  within(workspaceId: string): Scope;
  /** The same scope and transaction, for a user who has only just proved who they are. */
  actingAs(actorId: string): InstallationScope;
}

interface Transaction {
  prisma: Prisma.TransactionClient;
  audit: AuditEntry[];
}

// "NO KEY" lets others go on adding rows that refer to this one.
async function lockRow(
  transaction: Transaction | undefined,
  table: string,
  ...keys: object[]
): Promise<void> {
  if (!transaction) throw new Error(`A lock on ${table} needs a transaction`);
  const columns = keys.flatMap((key) => Object.entries(key));
  const where = columns.map(([column], at) => `"${column}" = $${at + 1}`).join(' AND ');
  await transaction.prisma.$executeRawUnsafe(
    `SELECT FROM "${table}" WHERE ${where} FOR NO KEY UPDATE`,
    ...columns.map(([, value]) => value),
  );
}

export function installationScope(
  store: Store,
  actorId: string | null,
  transaction?: Transaction,
): InstallationScope {
  const { database, features } = store;
  const db = transaction?.prisma ?? database.prisma;

  async function announce(entries: AuditEntry[]): Promise<void> {
    if (transaction) transaction.audit.push(...entries);
    else if (entries.length > 0) store.onCommit?.(entries);
  }

  const scope: InstallationScope = {
    db,
    ask: askOn(transaction?.prisma ?? database, null),
    workspaceId: null,
    actorId,
    features,
    announce,
    lock: (table, key) => lockRow(transaction, table, key),
    async transact(work) {
      if (transaction) return work(scope);
      const audit: AuditEntry[] = [];
      const result = await database.prisma.$transaction(async (prisma) => {
        const done = await work(installationScope(store, actorId, { prisma, audit }));
        if (audit.length > 0) await store.beforeCommit?.(prisma);
        return done;
      });
      await announce(audit);
      return result;
    },
    within: (workspaceId) => ({
      db: bindToWorkspace(db, workspaceId),
      ask: askOn(transaction?.prisma ?? database, workspaceId),
      workspaceId,
      actorId,
      features,
      announce,
      inTurn: transaction ? (step) => step() : database.inTurn,
      lock: (table, key) => lockRow(transaction, table, key, { [tenantColumnOf(table)]: workspaceId }),
      transact: (work) => scope.transact((inner) => work(inner.within(workspaceId))),
      // Only the same transaction may share what happens in one.
      share: (work, item) => shareWork(transaction ?? store, scope.within(workspaceId), work, item),
    }),
    actingAs: (userId) => installationScope(store, userId, transaction),
  };
  return scope;
}
