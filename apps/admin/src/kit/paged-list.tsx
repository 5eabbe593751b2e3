import { Box, Button, CloseButton, Group, Paper, Stack, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { Page } from '@postern/contract/common';
import { MAX_NAME_LENGTH } from '@postern/contract/limits';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useCommonTexts } from '../lib/texts.ts';
import { Empty, Loaded, type QueryLike } from './states.tsx';

/** The options for `useInfiniteQuery` on any of the server's lists. */
export const PAGED = {
  getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor,
  placeholderData: keepPreviousData,
};

export interface SearchBox {
  typed: string;
  /** What to send: trimmed, and settled for a moment. */
  term: string;
  setTyped: (typed: string) => void;
}

export function useSearchBox(initial = ''): SearchBox {
  const [typed, setTyped] = useState(initial);
  const [term] = useDebouncedValue(typed.trim(), 200);
  return { typed, term, setTyped };
}

export interface PagedQuery<Item> extends QueryLike<{ pages: Page<Item>[] }> {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isPlaceholderData: boolean;
  fetchNextPage: () => unknown;
}

export function loadedItems<Item>(query: Pick<PagedQuery<Item>, 'data'>): Item[] {
  return query.data?.pages.flatMap((page) => page.items) ?? [];
}

/** Nothing to show and no search under way, so an optional section can stay away. */
export function isBlank(query: PagedQuery<unknown>, search: SearchBox): boolean {
  return loadedItems(query).length === 0 && !search.term && !query.isPlaceholderData && !query.error;
}

export type ItemOf<Query extends PagedQuery<unknown>> = NonNullable<
  Query['data']
>['pages'][number]['items'][number];

// Generic in the query, not its items, or an inline `useInfiniteQuery` call infers them as unknown.
export interface ListProps<Query> {
  /** What the list holds, for screen readers. */
  label: string;
  query: Query;
  search?: SearchBox;
  /** Shows the search box only from this many rows on, for short lists that share a page. */
  searchFrom?: number;
  /** Filters and buttons beside the search box. */
  toolbar?: ReactNode;
  /** Usually an `<Empty>`. */
  empty: ReactNode;
}

function SearchInput({ search, label }: { search: SearchBox; label: string }): ReactNode {
  const t = useCommonTexts();
  return (
    <TextInput
      role="searchbox"
      aria-label={`${t('search')}: ${label}`}
      placeholder={t('search')}
      flex="1 1 10rem"
      maw={{ xs: 280 }}
      mr="auto"
      maxLength={MAX_NAME_LENGTH}
      leftSection={<IconSearch size={15} />}
      rightSection={
        search.typed && (
          <CloseButton size="sm" aria-label={t('clearSearch')} onClick={() => search.setTyped('')} />
        )
      }
      value={search.typed}
      onChange={(event) => search.setTyped(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Escape' && search.setTyped('')}
    />
  );
}

/** A searchable, paged list with all its states. `children` draws the rows; `DataTable` draws them as a table. */
export function PagedList<Query extends PagedQuery<unknown>>(
  props: ListProps<Query> & { children: (items: ItemOf<Query>[]) => ReactNode },
): ReactNode {
  const { label, query, search, searchFrom = 1, toolbar, empty, children } = props;
  const t = useCommonTexts();
  const items = loadedItems(query);
  const isSearching = Boolean(search?.typed || search?.term) || query.isPlaceholderData;
  const showsSearch = search && (isSearching || items.length >= searchFrom);
  const nothing = search?.term ? (
    <Empty icon={IconSearch} title={t('noMatches', { term: search.term })} />
  ) : (
    empty
  );
  return (
    <Stack gap="sm">
      {(showsSearch || toolbar) && (
        <Group gap="xs" justify="flex-end">
          {showsSearch && <SearchInput search={search} label={label} />}
          {toolbar}
        </Group>
      )}
      <Paper withBorder radius="md" style={{ overflow: 'clip' }}>
        <Loaded query={query}>{() => (items.length > 0 ? children(items) : nothing)}</Loaded>
      </Paper>
      {query.hasNextPage && (
        <Box ta="center">
          <Button variant="default" loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            {t('loadMore')}
          </Button>
        </Box>
      )}
    </Stack>
  );
}
