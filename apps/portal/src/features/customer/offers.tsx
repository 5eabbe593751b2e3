import type { Offer } from '@postern/contract/shop';
import type { ReactNode } from 'react';
import { trpc } from '../../lib/api.ts';
import { useFormat } from '../../lib/format.ts';
import { List, PAGED, useSearch } from './list.tsx';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';
import type { Previewed } from './types.ts';
import { useCredits } from './use-credits.ts';
import { usePreview } from './use-preview.ts';

interface Props {
  onPreviewed(previewed: Previewed): void;
}

function OfferCard({
  offer,
  onPreviewed,
}: Props & { offer: Omit<Offer, 'createdAt' | 'boughtAt'> }): ReactNode {
  const t = useTexts();
  const credits = useCredits();
  const { fileSize } = useFormat();
  const { request, isPending, error } = usePreview(onPreviewed);
  const { id, title, price, pageCount, size } = offer;
  return (
    <div className="file-card">
      <div className="file-card-text">
        <p dir="auto">{title}</p>
        <p className="quiet">
          {credits(price)} · {pageCount ? t('pages', { count: pageCount }) : fileSize(size)}
        </p>
      </div>
      <div className="file-card-actions">
        <button
          type="button"
          className="button"
          aria-label={t('previewOf', { title })}
          disabled={isPending}
          onClick={() => request({ kind: 'offer', offerId: id })}
        >
          {t('preview')}
        </button>
      </div>
      <Problem error={error} />
    </div>
  );
}

export function Offers({ onPreviewed }: Props): ReactNode {
  const t = useTexts();
  const search = useSearch();
  const query = trpc.customer.offers.useInfiniteQuery({ search: search.term }, PAGED);
  return (
    <>
      <h2>{t('offers')}</h2>
      <List query={query} search={search} empty={t('noOffers')}>
        {(offers) =>
          offers.map((offer) => <OfferCard key={offer.id} offer={offer} onPreviewed={onPreviewed} />)
        }
      </List>
    </>
  );
}
