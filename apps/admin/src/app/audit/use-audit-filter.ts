import type { AuditFilter } from '@postern/contract/audit';
import { useState } from 'react';
import { type SearchBox, useSearchBox } from '../../kit/paged-list.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage } from '../../lib/i18n.ts';

type Chosen = Partial<Record<'actorId' | 'action' | 'targetId' | 'from' | 'to', string>>;

export interface AuditFilterState {
  /** For the server: without what is left empty. */
  input: AuditFilter;
  search: SearchBox;
  isNarrowed: boolean;
  choose(change: Chosen): void;
  reset(): void;
}

export function useAuditFilter(): AuditFilterState {
  const [chosen, setChosen] = useState<Chosen>({});
  const search = useSearchBox();
  const given = Object.entries({ ...chosen, search: search.term }).filter(([, value]) => value);
  return {
    input: { ...Object.fromEntries(given), timeZone: useFormat().timeZone, language: useLanguage() },
    search,
    isNarrowed: given.length > 0,
    choose: (change) => setChosen({ ...chosen, ...change }),
    reset() {
      setChosen({});
      search.setTyped('');
    },
  };
}
