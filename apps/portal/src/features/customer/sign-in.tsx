import { parseUid } from '@postern/contract/uid';
import { type ReactNode, useState } from 'react';
import { Page } from '../../components/page.tsx';
import { trpc } from '../../lib/api.ts';
import { deviceFingerprint } from './fingerprint.ts';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

export function SignIn({
  notice,
  onSignedIn,
}: {
  notice?: string;
  onSignedIn(token: string): void;
}): ReactNode {
  const t = useTexts();
  const [isMalformed, setMalformed] = useState(false);
  const login = trpc.customer.login.useMutation({ onSuccess: ({ token }) => onSignedIn(token) });

  const link = trpc.customer.requestPasswordLink.useMutation();

  function askForLink(form: HTMLFormElement | null): void {
    const uid = parseUid(String(form && new FormData(form).get('uid')));
    setMalformed(!uid);
    login.reset();
    if (uid) link.mutate({ uid, language: document.documentElement.lang === 'de' ? 'de' : 'en' });
    else form?.querySelector('input')?.focus();
  }

  async function submit(fields: FormData): Promise<void> {
    const uid = parseUid(String(fields.get('uid')));
    setMalformed(!uid);
    link.reset();
    if (uid)
      login.mutate({ uid, password: String(fields.get('password')), fingerprint: await deviceFingerprint() });
  }

  return (
    <Page title={t('signIn')}>
      <p className="eyebrow">{t('portal')}</p>
      <h1>{t('signIn')}</h1>
      {notice && <p role="status">{notice}</p>}
      <form
        className="narrow"
        onSubmit={(event) => {
          event.preventDefault();
          void submit(new FormData(event.currentTarget));
        }}
      >
        <label className="field">
          {t('uid')}
          <input
            name="uid"
            required
            placeholder="PSTN-"
            autoComplete="username"
            autoCapitalize="characters"
            spellCheck={false}
            aria-invalid={isMalformed}
          />
        </label>
        <label className="field">
          {t('password')}
          <input name="password" type="password" required autoComplete="current-password" />
        </label>
        {isMalformed ? (
          <p role="alert" className="problem">
            {t('uidForm')}
          </p>
        ) : (
          <Problem error={login.error ?? link.error} />
        )}
        <button type="submit" className="button primary" disabled={login.isPending}>
          {t('signIn')}
        </button>
        <button
          type="button"
          className="button"
          disabled={link.isPending}
          onClick={(event) => askForLink(event.currentTarget.form)}
        >
          {t('forgot')}
        </button>
        {link.data && <p role="status">{t(link.data.sendsMail ? 'linkMailed' : 'forgotten')}</p>}
      </form>
    </Page>
  );
}
