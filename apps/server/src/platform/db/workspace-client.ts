import { Prisma, type PrismaClient } from '../../generated/prisma/client.ts';
import { RELATIONS } from '../../generated/relations.ts';
import type { Fields, OpenUserField } from './confine.ts';
import { confine, isTenantTable } from './confine.ts';

type Models = Prisma.TypeMap['model'];
type TenantModel = {
  [Name in keyof Models]: 'workspaceId' extends keyof Models[Name]['fields'] ? Uncapitalize<Name> : never;
}[keyof Models];

type Client = PrismaClient<never, { user: Record<Exclude<Prisma.UserScalarFieldEnum, OpenUserField>, true> }>;

/** Prisma for one workspace: its tenant tables, its own row, and its members to read. It has no raw SQL. */
export type WorkspaceClient = Pick<Client, TenantModel | 'workspace'> & {
  user: Pick<Client['user'], 'findMany' | 'findFirst' | 'count'> & {
    /** A user who cannot sign in, and belongs nowhere until a `Service` row names them. */
    createService(name: string): Promise<{ id: string }>;
  };
};

type Delegate = Record<string, (args: Fields) => Promise<unknown>>;

const TABLES = new Map(
  Object.values(Prisma.ModelName).map((table) => [table.charAt(0).toLowerCase() + table.slice(1), table]),
);

export function tenantColumnOf(table: string): string {
  return table === 'Workspace' ? 'id' : 'workspaceId';
}

function narrow(args: Fields, filter: object): Fields {
  const where = (args.where ?? {}) as Fields;
  return { ...args, where: { ...where, AND: [where.AND ?? [], filter].flat() } };
}

function bindArguments(
  table: Prisma.ModelName,
  operation: string,
  { data, create, update, ...reads }: Fields,
  workspaceId: string,
): Fields {
  const column = tenantColumnOf(table);
  const creates = operation.startsWith('create');
  for (const row of [data, create, update].flat().filter(Boolean) as Fields[]) {
    const staysPut = row[column] === undefined && !creates && row !== create;
    const named = staysPut ? workspaceId : row[column];
    // A nested write could change a user, or move the row by connecting it to another tenant's.
    if (named !== workspaceId || Object.keys(row).some((field) => Object.hasOwn(RELATIONS[table], field))) {
      throw new Error(`${operation} must write only its own columns, in the client's workspace`);
    }
  }
  const args = { ...confine(table, reads), data, create, update };
  return creates ? args : narrow(args, { [column]: workspaceId });
}

// Prisma's own promise has a method for each relation, which would lead on past these checks.
async function run(delegate: Delegate, operation: string, args: Fields): Promise<unknown> {
  return delegate[operation]?.(args);
}

function bindUsers(users: Delegate, workspaceId: string): object {
  const members = {
    OR: [
      { permissions: { some: { workspaceId } } },
      { assignments: { some: { workspaceId } } },
      { service: { workspaceId } },
    ],
  };
  const read =
    (operation: string) =>
    (args: Fields = {}) =>
      run(users, operation, narrow(confine('User', args, operation !== 'count'), members));
  return {
    findMany: read('findMany'),
    findFirst: read('findFirst'),
    count: read('count'),
    createService: (name: string) =>
      run(users, 'create', { data: { kind: 'service', name }, select: { id: true } }),
  };
}

export function bindToWorkspace(prisma: Prisma.TransactionClient, workspaceId: string): WorkspaceClient {
  return new Proxy({} as WorkspaceClient, {
    get(_client, model: string) {
      const table = TABLES.get(model);
      const delegate = prisma[model as TenantModel] as unknown as Delegate;
      if (table === 'User') return bindUsers(delegate, workspaceId);
      if (!table || !isTenantTable(table)) return undefined;
      const bind =
        (operation: string) =>
        (args: Fields = {}) =>
          run(delegate, operation, bindArguments(table, operation, args, workspaceId));
      return new Proxy({}, { get: (_delegate, operation: string) => bind(operation) });
    },
  });
}
