import { type ReactNode, useEffect } from 'react';
import { trpc } from '../../lib/api.ts';
import { useFormat } from '../../lib/format.ts';
import { List, PAGED, useSearch } from './list.tsx';
import { useTexts } from './texts.ts';

export function Statement({ timeZone }: { timeZone: string }): ReactNode {
  const t = useTexts();
  const { day, number } = useFormat();
  const search = useSearch();
  const query = trpc.customer.statement.useInfiniteQuery({ search: search.term }, PAGED);
  const { me } = trpc.useUtils().customer;
  const newest = query.data?.pages[0]?.items[0]?.position;
  // A search can bring a booking that the balance above does not know yet.
  useEffect(() => {
    if (newest) void me.invalidate();
  }, [me, newest]);
  return (
    <>
      <h2>{t('statement')}</h2>
      <List query={query} search={search} empty={t('noEntries')}>
        {(lines) => (
          <table className="statement" aria-label={t('statement')}>
            <thead>
              <tr>
                <th scope="col">{t('entry')}</th>
                <th scope="col">{t('amount')}</th>
                <th scope="col">{t('balance')}</th>
              </tr>
            </thead>
            <tbody>
              {lines.map(({ position, kind, note, createdAt, amount, balanceAfter }) => (
                <tr key={position}>
                  <td>
                    {t(kind)}
                    <div className="quiet">
                      {[day(createdAt, timeZone), note].filter(Boolean).join(' · ')}
                    </div>
                  </td>
                  <td>{(amount > 0 ? '+' : '') + number(amount)}</td>
                  <td>{number(balanceAfter)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </List>
    </>
  );
}
