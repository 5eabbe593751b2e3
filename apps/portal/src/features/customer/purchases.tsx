import type { ReactNode } from 'react';
import { bearer, trpc } from '../../lib/api.ts';
import { useFormat } from '../../lib/format.ts';
import { FileCard } from '../reader/file-card.tsx';
import { List, PAGED, useSearch } from './list.tsx';
import { useTexts } from './texts.ts';
import type { Purchase } from './types.ts';
import { useCredits } from './use-credits.ts';

interface Props {
  token: string;
  timeZone?: string;
}

export function PurchaseCard({ token, timeZone, purchase }: Props & { purchase: Purchase }): ReactNode {
  const t = useTexts();
  const credits = useCredits();
  const { day } = useFormat();
  const { id, title, fileName, price, notice, createdAt } = purchase;
  const details = [day(createdAt, timeZone), credits(price), ...(notice ? [t(notice)] : [])];
  if (notice === 'emptied' || notice === 'removed') {
    return (
      <div className="file-card">
        <div className="file-card-text">
          <p dir="auto">{title || t('removedTitle')}</p>
          <p className="quiet">{details.join(' · ')}</p>
        </div>
      </div>
    );
  }
  const file = {
    url: `/portal/files/customer/purchases/${id}`,
    headers: bearer(token),
    name: fileName,
    // An upload gets this extension if, and only if, it is a PDF.
    isPdf: /\.pdf$/i.test(fileName),
  };
  return <FileCard title={title} details={details} file={file} />;
}

export function Purchases(props: Props): ReactNode {
  const t = useTexts();
  const search = useSearch();
  const query = trpc.customer.purchases.useInfiniteQuery({ search: search.term }, PAGED);
  return (
    <>
      <h2>{t('purchases')}</h2>
      <List query={query} search={search} empty={t('noPurchases')}>
        {(purchases) =>
          purchases.map((purchase) => <PurchaseCard key={purchase.id} {...props} purchase={purchase} />)
        }
      </List>
    </>
  );
}
