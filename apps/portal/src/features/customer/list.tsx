import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

const SEARCH_FROM_ITEMS = 6;
const SEARCH_DELAY_MS = 300;

export const PAGED = {
  getNextPageParam: (page: { nextCursor: string | null }): string | null => page.nextCursor,
  placeholderData: keepPreviousData,
};

interface Search {
  typed: string;
  term: string;
  setTyped(typed: string): void;
}

export function useSearch(): Search {
  const [typed, setTyped] = useState('');
  const [term, setTerm] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setTerm(typed.trim()), SEARCH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return { typed, term, setTyped };
}

interface Props<Item> {
  query: {
    data: { pages: { items: Item[] }[] } | undefined;
    error: unknown;
    hasNextPage: boolean;
    isPlaceholderData: boolean;
    fetchNextPage(): unknown;
    refetch(): unknown;
  };
  search: Search;
  empty: string;
  children(items: Item[]): ReactNode;
}

/** A paged list with its states. The search field appears once there is enough to search. */
export function List<Item>({ query, search, empty, children }: Props<Item>): ReactNode {
  const t = useTexts();
  const items = query.data?.pages.flatMap((page) => page.items);
  const isSearching = Boolean(search.typed || search.term) || query.isPlaceholderData;
  return (
    <>
      {(isSearching || (items?.length ?? 0) >= SEARCH_FROM_ITEMS) && (
        <label className="field">
          {t('search')}
          <input
            type="search"
            maxLength={200}
            value={search.typed}
            onChange={(event) => search.setTyped(event.target.value)}
          />
        </label>
      )}
      {items?.length
        ? children(items)
        : !query.error && (
            <p role="status" className="quiet">
              {items ? (isSearching ? t('noMatches') : empty) : t('loading')}
            </p>
          )}
      <Problem error={query.error} />
      {Boolean(query.error) && (
        <button type="button" className="button" onClick={() => query.refetch()}>
          {t('retry')}
        </button>
      )}
      {query.hasNextPage && (
        <button type="button" className="button" onClick={() => query.fetchNextPage()}>
          {t('more')}
        </button>
      )}
    </>
  );
}
