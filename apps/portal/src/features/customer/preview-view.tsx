import { type ReactNode, useRef } from 'react';
import { trpc } from '../../lib/api.ts';
import { errorData } from '../../lib/failure.ts';
import { useFormat } from '../../lib/format.ts';
import { Heading } from './heading.tsx';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';
import type { Customer, Previewed, Receipt } from './types.ts';
import { useCredits } from './use-credits.ts';
import { usePreview } from './use-preview.ts';

interface Props extends Previewed {
  customer: Customer;
  /** Gets a newer preview, or nothing to go back. */
  onChange(previewed?: Previewed): void;
  onBought(receipt: Receipt): void;
  onRefresh(): void;
}

function Checkout({
  item,
  preview: { price, contentKey, paidModules },
  customer,
  onChange,
  onBought,
  onRefresh,
}: Props): ReactNode {
  const t = useTexts();
  const credits = useCredits();
  // A double click comes before the button is disabled. Its second purchase would get 401, and hide the receipt.
  const isSent = useRef(false);
  const purchase = trpc.customer.purchase.useMutation({
    onSuccess: onBought,
    onError: (error) => error.data?.httpStatus === 402 && onRefresh(),
    onSettled: () => {
      isSent.current = false;
    },
  });
  const again = usePreview((previewed) => {
    purchase.reset();
    onChange(previewed);
  });
  const { balance, workspace } = customer;
  const contact = workspace.contactEmail ? `${workspace.name} (${workspace.contactEmail})` : workspace.name;

  function buy(): void {
    if (isSent.current) return;
    isSent.current = true;
    purchase.mutate({ item, price, contentKey });
  }

  let advice = t('afterwards', { credits: credits(balance - price) });
  let action = { label: t('buy', { credits: credits(price) }), run: buy };
  if (errorData(purchase.error)?.reason === 'preview_outdated') {
    action = { label: t('previewAgain'), run: () => again.request(item) };
  } else if (price > balance) {
    advice = t('tooFew', { price: credits(price), balance: credits(balance), contact });
    action = { label: t('refresh'), run: () => onRefresh() };
  } else if (price === 0) {
    advice = t('owned');
    action.label = t('getAgain');
  }

  const isBusy = purchase.isPending || again.isPending;
  return (
    <div className="checkout">
      {price > 0 && paidModules.length > 0 && (
        <p>{t('partlyOwned', { modules: paidModules.map((module) => t(module)).join(', ') })}</p>
      )}
      <p role="status">{advice}</p>
      <Problem error={again.error ?? purchase.error} />
      <button type="button" className="button primary" disabled={isBusy} onClick={action.run}>
        {isBusy ? t('buying') : action.label}
      </button>
      <button type="button" className="button" disabled={isBusy} onClick={() => onChange()}>
        {t('back')}
      </button>
    </div>
  );
}

export function PreviewView(props: Props): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const { title, contents, pageCount, size, firstPage } = props.preview;
  return (
    <>
      <p className="eyebrow">{t('preview')}</p>
      <Heading>{title}</Heading>
      <p className="quiet">
        {[pageCount && t('pages', { count: pageCount }), format.fileSize(size)].filter(Boolean).join(' · ')}
      </p>
      {contents.length > 0 && (
        <ul className="dossier-contents">
          {contents.map(({ title, releasedOn, candidateCount }, index) => (
            <li key={index}>
              {title}{' '}
              <span className="quiet">
                {format.day(releasedOn, 'UTC')} · {t('candidates', { count: candidateCount })}
              </span>
            </li>
          ))}
        </ul>
      )}
      <Checkout {...props} />
      {firstPage ? (
        <img className="first-page" src={firstPage} alt={t('firstPage')} />
      ) : (
        <p className="quiet">{t('noFirstPage')}</p>
      )}
    </>
  );
}
