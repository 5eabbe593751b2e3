import type { Page, Paging } from '@postern/contract/common';

type Direction = 'asc' | 'desc';

interface PageQuery {
  after: { id?: { gt: string } | { lt: string } };
  window: { orderBy: { id: Direction }; take: number };
}

/** Pages by id, which sorts by age. Spread `after` into `where`, and `window` beside it. */
export function pageQuery({ cursor, limit }: Paging, direction: Direction = 'asc'): PageQuery {
  return {
    after: cursor ? { id: direction === 'asc' ? { gt: cursor } : { lt: cursor } } : {},
    window: { orderBy: { id: direction }, take: limit + 1 },
  };
}

export function toPage<Row extends { id: string }>(rows: Row[], { limit }: Paging): Page<Row> {
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}

type Contains = { contains: string; mode: 'insensitive' };

/** A filter for rows in which one of the fields contains the text. Spread it into `where`. */
export function matching<Field extends string>(
  search: string | undefined,
  ...fields: Field[]
): { OR?: Partial<Record<Field, Contains>>[] } {
  if (!search) return {};
  // Prisma hands these to LIKE as wildcards.
  const contains = search.replace(/[\\%_]/g, '\\$&');
  return {
    OR: fields.map((field) => ({ [field]: { contains, mode: 'insensitive' } }) as Record<Field, Contains>),
  };
}
