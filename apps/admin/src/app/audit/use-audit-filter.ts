import { type AuditFilter, auditFilter } from '@postern/contract/audit';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useMemo, useState } from 'react';
import { type SearchBox, useSearchBox } from '../../kit/paged-list.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage } from '../../lib/i18n.ts';

type Chosen = Partial<Record<'actorId' | 'action' | 'targetId' | 'from' | 'to', string>>;

const inAddress = auditFilter.omit({ timeZone: true, language: true }).catch({});

export interface AuditFilterState {
  /** For the server: without what is left empty. */
  input: AuditFilter;
  search: SearchBox;
  isNarrowed: boolean;
  choose(change: Chosen): void;
  reset(): void;
}

/** The page's address follows the filters, so that they outlast a reload and can be passed on. */
export function useAuditFilter(): AuditFilterState {
  const navigate = useNavigate();
  const { search: initialSearch, ...initial } = inAddress.parse(useLocation().search);
  const [chosen, setChosen] = useState<Chosen>(initial);
  const search = useSearchBox(initialSearch);
  const given = useMemo(
    () => Object.fromEntries(Object.entries({ ...chosen, search: search.term }).filter(([, value]) => value)),
    [chosen, search.term],
  );
  useEffect(
    () => void navigate({ to: '.', search: given, replace: true, resetScroll: false }),
    [navigate, given],
  );
  return {
    input: { ...given, timeZone: useFormat().timeZone, language: useLanguage() },
    search,
    isNarrowed: Object.keys(given).length > 0,
    choose: (change) => setChosen({ ...chosen, ...change }),
    reset() {
      setChosen({});
      search.setTyped('');
    },
  };
}
