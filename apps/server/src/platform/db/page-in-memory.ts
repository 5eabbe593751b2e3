import type { Page, SearchPaging } from '@postern/contract/common';

/** Searches and pages a list that is put together from several tables. The cursor is a position. */
export function pageInMemory<Item>(
  all: Item[],
  { search = '', cursor, limit }: SearchPaging,
  textsOf: (item: Item) => string[],
): Page<Item> {
  const term = search.toLowerCase();
  const found = all.filter((item) => textsOf(item).some((text) => text.toLowerCase().includes(term)));
  const start = Math.max(0, Number(cursor) || 0);
  const end = start + limit;
  return { items: found.slice(start, end), nextCursor: end < found.length ? String(end) : null };
}
