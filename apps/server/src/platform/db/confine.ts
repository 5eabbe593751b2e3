import { Prisma } from '../../generated/prisma/client.ts';
import { RELATIONS } from '../../generated/relations.ts';

export type Fields = Record<string, unknown>;

const OPEN_USER_FIELDS = {
  id: true,
  kind: true,
  name: true,
  email: true,
  disabledAt: true,
  createdAt: true,
} as const;

/** All that a workspace may know of a user. */
export type OpenUserField = keyof typeof OPEN_USER_FIELDS;

export function isTenantTable(table: Prisma.ModelName): boolean {
  return table === 'Workspace' || 'workspaceId' in Prisma[`${table}ScalarFieldEnum`];
}

function isAllowed(table: Prisma.ModelName, key: string): boolean {
  // Prisma looks a cursor's row up without the query's filter.
  if (key === 'cursor') return false;
  if (table !== 'User') return isTenantTable(table);
  return (
    Object.hasOwn(OPEN_USER_FIELDS, key) || /^(where|select|orderBy|take|skip|AND|OR|NOT|is|isNot)$/.test(key)
  );
}

function walk(table: Prisma.ModelName, value: unknown, parentKey: string): unknown {
  if (Array.isArray(value)) return value.map((item) => walk(table, item, parentKey));
  if (typeof value !== 'object' || value === null) return value;

  const relations: Partial<Record<string, Prisma.ModelName>> = RELATIONS[table];
  const selects = parentKey === 'select' || parentKey === 'include';
  const checked: Fields = {};
  for (const [key, inner] of Object.entries(value)) {
    if (!isAllowed(table, key)) throw new Error(`A workspace's client cannot reach ${table}.${key}`);
    const related = relations[key];
    // What stands under a column is a value, and may be any JSON.
    if (key in Prisma[`${table}ScalarFieldEnum`]) checked[key] = inner;
    else if (related && selects && inner && !isTenantTable(related))
      checked[key] = confine(related, inner === true ? {} : (inner as Fields), true);
    else checked[key] = walk(related ?? table, inner, key);
  }
  return checked;
}

/**
 * Foreign keys keep the relations between tenant tables inside one workspace. Users belong to all, so here a
 * user is a dead end: no selection, filter or order leads on from one, or touches more than its open fields.
 */
export function confine(table: Prisma.ModelName, args: Fields, selectsUsers: boolean = false): Fields {
  return walk(
    table,
    selectsUsers ? { ...args, select: args.select ?? OPEN_USER_FIELDS } : args,
    '',
  ) as Fields;
}
