import type { ReactNode } from 'react';
import { Heading } from './heading.tsx';
import { PurchaseCard } from './purchases.tsx';
import { useTexts } from './texts.ts';
import type { Receipt } from './types.ts';
import { useCredits } from './use-credits.ts';

export function ReceiptView({
  token,
  receipt,
  onLeave,
}: {
  token: string;
  receipt: Receipt;
  onLeave(): void;
}): ReactNode {
  const t = useTexts();
  const credits = useCredits();
  const { purchase, charged, balance, sessionConsumed } = receipt;
  return (
    <>
      <Heading>{t('ready')}</Heading>
      <p>{charged > 0 ? t('paid', { credits: credits(charged), balance: credits(balance) }) : t('owned')}</p>
      <PurchaseCard token={token} purchase={purchase} />
      <div className="spread">
        <p className="quiet">{sessionConsumed && t('signedOut')}</p>
        <button type="button" className="button" onClick={onLeave}>
          {t(sessionConsumed ? 'signInAgain' : 'back')}
        </button>
      </div>
    </>
  );
}
