import { type ReactNode, useState } from 'react';
import type { CandidatePart } from './contents.ts';
import { useTexts } from './texts.ts';

const SEARCH_FROM = 6;

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

interface Props {
  parts: CandidatePart[];
  children(part: CandidatePart): ReactNode;
}

export function CandidateParts({ parts, children }: Props): ReactNode {
  const t = useTexts();
  const [search, setSearch] = useState('');
  const found = parts.filter(({ name }) => fold(name).includes(fold(search)));
  return (
    <>
      {parts.length >= SEARCH_FROM && (
        <div className="candidate-search">
          <label className="field">
            {t('find')}
            <input type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
          </label>
          <p role="status" className="quiet">
            {search && t('found', { count: found.length, total: parts.length })}
          </p>
        </div>
      )}
      {found.map((part) => (
        <section key={part.id} id={part.id} className="candidate-part">
          <h2>{part.name}</h2>
          {children(part)}
        </section>
      ))}
    </>
  );
}
