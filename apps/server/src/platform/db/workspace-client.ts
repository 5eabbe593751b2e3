import { Prisma } from '../../generated/prisma/client.ts';
import { memberOf } from './membership.ts';

type Models = Prisma.TypeMap['model'];
type TenantModel = {
  [Name in keyof Models]: 'workspaceId' extends keyof Models[Name]['fields'] ? Uncapitalize<Name> : never;
}[keyof Models];

/** Prisma for one workspace: its tenant tables, its own row, and its members to read. It has no raw SQL. */
export type WorkspaceClient = Pick<Prisma.TransactionClient, TenantModel | 'workspace'> & {
  user: Pick<Prisma.TransactionClient['user'], 'findMany' | 'findFirst' | 'count'>;
};

type Fields = Record<string, unknown>;
type Delegates = Record<string, Record<string, (args: Fields) => unknown>>;

function tenantColumns(): Map<string, string> {
  const columns = new Map([['workspace', 'id']]);
  for (const model of Object.values(Prisma.ModelName)) {
    const delegate = model.charAt(0).toLowerCase() + model.slice(1);
    if ('workspaceId' in Prisma[`${model}ScalarFieldEnum`]) columns.set(delegate, 'workspaceId');
  }
  return columns;
}

const TENANT_COLUMNS: Map<string, string> = tenantColumns();

// Connecting a relation rewrites the shared workspaceId column, which could move a row to another tenant.
function connects(value: unknown): boolean {
  return typeof value === 'object' && value !== null && ('connect' in value || 'connectOrCreate' in value);
}

function narrow(args: Fields, filter: object): Fields {
  const where = (args.where ?? {}) as Fields;
  return { ...args, where: { ...where, AND: [where.AND ?? [], filter].flat() } };
}

function bindArguments(operation: string, args: Fields, column: string, workspaceId: string): Fields {
  const creates = operation.startsWith('create');
  const rows = [args.data, args.create, args.update].flat().filter(Boolean) as Fields[];
  for (const row of rows) {
    const mustName = creates || row === args.create;
    const named = row[column] ?? (mustName ? undefined : workspaceId);
    if (named !== workspaceId || Object.values(row).some(connects)) {
      throw new Error(`${operation} must keep the row in the client's workspace`);
    }
  }
  return creates ? args : narrow(args, { [column]: workspaceId });
}

export function bindToWorkspace(prisma: Prisma.TransactionClient, workspaceId: string): WorkspaceClient {
  return new Proxy({} as WorkspaceClient, {
    get(_client, model: string) {
      const delegate = (prisma as unknown as Delegates)[model];
      if (model === 'user') {
        const read =
          (name: string) =>
          (args: Fields = {}) =>
            delegate?.[name]?.(narrow(args, memberOf(workspaceId)));
        return { findMany: read('findMany'), findFirst: read('findFirst'), count: read('count') };
      }

      const column = TENANT_COLUMNS.get(model);
      if (!column) return undefined;
      const operation =
        (name: string) =>
        (args: Fields = {}) =>
          delegate?.[name]?.(bindArguments(name, args, column, workspaceId));
      return new Proxy({}, { get: (_delegate, name: string) => operation(name) });
    },
  });
}
