import { type ReactNode, useState } from 'react';
import { trpc } from '../../lib/api.ts';
import { ChangePassword } from './change-password.tsx';
import { DossierForm } from './dossier-form.tsx';
import { Heading } from './heading.tsx';
import { Offers } from './offers.tsx';
import { Purchases } from './purchases.tsx';
import { Statement } from './statement.tsx';
import { useTexts } from './texts.ts';
import type { Customer, Previewed } from './types.ts';
import { useCredits } from './use-credits.ts';

const SECTIONS = ['shop', 'purchases', 'statement'] as const;

interface Props {
  token: string;
  customer: Customer;
  onPreviewed(previewed: Previewed): void;
  onSignOut(): void;
}

export function Home({ token, customer, onPreviewed, onSignOut }: Props): ReactNode {
  const t = useTexts();
  const credits = useCredits();
  const [section, setSection] = useState<(typeof SECTIONS)[number] | 'password'>('shop');
  const { released, shop, workspace } = customer;
  const utils = trpc.useUtils();

  function open(key: typeof section): void {
    setSection(key);
    void utils.customer.invalidate();
  }

  return (
    <div>
      <p className="eyebrow">{customer.maskedUid}</p>
      <Heading>{customer.name}</Heading>
      <div className="spread">
        <p>{t('youHave', { credits: credits(customer.balance) })}</p>
        <div className="customer-account">
          <button type="button" className="button" onClick={() => open('password')}>
            {t('password')}
          </button>
          <button type="button" className="button" onClick={onSignOut}>
            {t('signOut')}
          </button>
        </div>
      </div>
      <nav className="customer-sections" aria-label={t('sections')}>
        {SECTIONS.map((key) => (
          <button key={key} type="button" aria-current={key === section} onClick={() => open(key)}>
            {t(key)}
          </button>
        ))}
      </nav>
      {section === 'shop' && <Offers onPreviewed={onPreviewed} />}
      {section === 'shop' && released && (
        <DossierForm released={released} prices={shop} onPreviewed={onPreviewed} />
      )}
      {section === 'purchases' && <Purchases token={token} timeZone={workspace.timeZone} />}
      {section === 'statement' && <Statement timeZone={workspace.timeZone} />}
      {section === 'password' && (
        <section>
          <h2>{t('changePassword')}</h2>
          <ChangePassword />
        </section>
      )}
    </div>
  );
}
