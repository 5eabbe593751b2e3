import './access.css';
import type { CodeChallenge } from '@postern/contract/access';
import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Page } from '../../components/page.tsx';
import { createPortalClient } from '../../lib/api.ts';
import { useRecipientLanguage } from '../../lib/language.ts';
import { keepConfirmation } from './confirmation.ts';
import { Problem } from './problem.tsx';
import { useTexts } from './texts.ts';

interface Props {
  token: string;
  challenge: CodeChallenge;
  onConfirmed(): void;
}

/** Nothing is mailed until a button is pressed, so a mail scanner uses up nothing. */
export default function CodePage({ token, challenge, onConfirmed }: Props): ReactNode {
  const { workspaceId, workspaceName, language, canMail, rememberDays } = challenge;
  const t = useTexts();
  useRecipientLanguage(language);
  const [{ access }] = useState(() => ({ access: createPortalClient(() => token).access }));
  const [isEntering, setEntering] = useState(!canMail);
  const [code, setCode] = useState('');
  const [remember, setRemember] = useState(true);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isEntering) field.current?.focus();
  }, [isEntering]);

  const confirm = useMutation({
    mutationFn: () => access.confirmCode.mutate({ code, remember }),
    onSuccess(confirmation) {
      keepConfirmation(token, confirmation.token, remember);
      onConfirmed();
    },
    onError: () => field.current?.select(),
  });
  const request = useMutation({
    mutationFn: () => access.requestCode.mutate({}),
    onMutate: () => confirm.reset(),
    onSuccess() {
      setCode('');
      setEntering(true);
      field.current?.focus();
    },
  });
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!confirm.isPending) confirm.mutate();
  }
  const sendButton = (
    <button
      type="button"
      className={isEntering ? 'button' : 'button primary'}
      disabled={request.isPending}
      onClick={() => request.mutate()}
    >
      {t(request.isPending ? 'sending' : isEntering ? 'sendAgain' : 'send')}
    </button>
  );

  return (
    <Page
      title={t('title')}
      senderName={workspaceName}
      logoUrl={challenge.logo}
      look={challenge.look}
      workspaceId={workspaceId}
    >
      <h1>{t('title')}</h1>
      <p role="status">
        {t(request.isSuccess ? 'sent' : canMail ? 'lead' : 'leadPasscode', { firm: workspaceName })}
      </p>
      {isEntering ? (
        <form className="short-form" onSubmit={submit}>
          <label className="field code">
            {t(canMail ? 'code' : 'passcode')}
            <input
              ref={field}
              required
              inputMode="numeric"
              autoComplete="one-time-code"
              maxLength={32}
              value={code}
              onChange={(event) => setCode(event.target.value)}
            />
          </label>
          <label className="tick">
            <input type="checkbox" checked={remember} onChange={() => setRemember(!remember)} />
            {t('remember', { count: rememberDays })}
          </label>
          <div className="buttons">
            <button type="submit" className="button primary" aria-busy={confirm.isPending}>
              {t('open')}
            </button>
            {canMail && sendButton}
          </div>
        </form>
      ) : (
        <div className="buttons">
          {sendButton}
          <button type="button" className="button" onClick={() => setEntering(true)}>
            {t('haveOne')}
          </button>
        </div>
      )}
      <Problem error={confirm.error ?? request.error} />
    </Page>
  );
}
