import './customer.css';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@postern/contract/limits';
import { type ReactNode, useState } from 'react';
import { Page } from '../../components/page.tsx';
import { createPortalClient, queryClient, trpc } from '../../lib/api.ts';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

const client = createPortalClient(() => undefined);

function PasswordForm(): ReactNode {
  const t = useTexts();
  const [password, setPassword] = useState('');
  const save = trpc.customer.setPassword.useMutation();
  if (save.isSuccess) {
    return (
      <>
        <p role="status">{t('passwordSaved')}</p>
        <a className="button primary" href={`/portal/customer${location.search}`}>
          {t('signIn')}
        </a>
      </>
    );
  }
  return (
    <form
      className="narrow"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ token: location.hash.slice(1), password });
      }}
    >
      <label className="field">
        {t('newPassword', { length: MIN_PASSWORD_LENGTH })}
        <input
          type="password"
          required
          minLength={MIN_PASSWORD_LENGTH}
          maxLength={MAX_PASSWORD_LENGTH}
          autoComplete="new-password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      </label>
      <Problem error={save.error} />
      <button type="submit" className="button primary" disabled={save.isPending}>
        {t('savePassword')}
      </button>
    </form>
  );
}

export default function PasswordPage(): ReactNode {
  const t = useTexts();
  return (
    <trpc.Provider client={client} queryClient={queryClient}>
      <Page title={t('choosePassword')}>
        <p className="eyebrow">{t('portal')}</p>
        <h1>{t('choosePassword')}</h1>
        <PasswordForm />
      </Page>
    </trpc.Provider>
  );
}
