import './customer.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Page } from '../../components/page.tsx';
import { createPortalClient, queryClient, trpc } from '../../lib/api.ts';
import { errorData } from '../../lib/failure.ts';
import { NewPasswordField } from './new-password-field.tsx';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

const client = createPortalClient(() => undefined);

function PasswordForm(): ReactNode {
  const t = useTexts();
  const save = trpc.customer.setPassword.useMutation();
  const token = location.hash.slice(1);
  const check = useQuery(
    {
      queryKey: ['password-link'],
      queryFn: () => client.customer.checkPasswordLink.mutate({ token }).then(() => true),
      refetchOnWindowFocus: false,
    },
    queryClient,
  );
  // A link that was cut short is refused as invalid input. After any other failure, saving may still work.
  const hasEnded =
    ['reset_link_invalid', 'invalid_input'].includes(errorData(check.error)?.reason ?? '') ||
    errorData(save.error)?.reason === 'reset_link_invalid';
  if (check.isPending) return <p role="status">{t('loading')}</p>;
  if (save.isSuccess || hasEnded) {
    return (
      <>
        <p role="status">{t(save.isSuccess ? 'passwordSaved' : 'linkEnded')}</p>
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
        save.mutate({ token, password: String(new FormData(event.currentTarget).get('newPassword')) });
      }}
    >
      <NewPasswordField />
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
