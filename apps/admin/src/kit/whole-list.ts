import { type ListProps, type PagedQuery, useSearchBox } from './paged-list.tsx';

const SEARCH_FROM = 4;

/** Props for a `DataTable` whose rows have all arrived already, and are searched here. */
export function useWholeList<Item>(
  all: Item[],
  textsOf: (item: Item) => (string | null)[],
): Pick<ListProps<PagedQuery<Item>>, 'query' | 'search' | 'searchFrom'> {
  const search = useSearchBox();
  const term = search.term.toLowerCase();
  const items = all.filter((item) => textsOf(item).some((text) => text?.toLowerCase().includes(term)));
  const query: PagedQuery<Item> = {
    data: { pages: [{ items, nextCursor: null }] },
    error: null,
    hasNextPage: false,
    isFetchingNextPage: false,
    isPlaceholderData: false,
    refetch: () => undefined,
    fetchNextPage: () => undefined,
  };
  return { query, search, searchFrom: SEARCH_FROM };
}
