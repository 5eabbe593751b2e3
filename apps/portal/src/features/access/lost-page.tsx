import './access.css';
import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { Page } from '../../components/page.tsx';
import { createPortalClient } from '../../lib/api.ts';
import { useOffersLostLink } from '../../lib/lost-link.ts';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

export default function LostPage(): ReactNode {
  const t = useTexts();
  const isOff = useOffersLostLink().data === false;
  const [email, setEmail] = useState('');
  const request = useMutation({
    mutationFn: () => createPortalClient(() => undefined).access.requestLink.mutate({ email }),
  });
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!request.isPending) request.mutate();
  }
  return (
    <Page title={t('lostTitle')}>
      <h1>{t('lostTitle')}</h1>
      <p role="status">{t(isOff ? 'lostOff' : request.isSuccess ? 'requested' : 'lostLead')}</p>
      {!isOff && !request.isSuccess && (
        <form className="short-form" onSubmit={submit}>
          <label className="field">
            {t('email')}
            <input
              required
              type="email"
              autoComplete="email"
              value={email}
              onChange={(event) => setEmail(event.target.value)}
            />
          </label>
          <div className="buttons">
            <button type="submit" className="button primary" aria-busy={request.isPending}>
              {t('request')}
            </button>
          </div>
        </form>
      )}
      <Problem error={request.error} />
    </Page>
  );
}
