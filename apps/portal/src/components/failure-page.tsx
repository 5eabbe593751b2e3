import type { Sender } from '@postern/contract/portal';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { endsAccess, type Failure } from '../lib/failure.ts';
import { useFormat } from '../lib/format.ts';
import { useLanguage, useRecipientLanguage } from '../lib/language.ts';
import { useOffersLostLink } from '../lib/lost-link.ts';
import { Page } from './page.tsx';
import { useTexts } from './texts.ts';

export function contactOf({ contactName, workspaceName }: Sender): string {
  return contactName ? `${contactName} (${workspaceName})` : workspaceName;
}

export function mailto(address: string): string {
  return `mailto:${address.split('@').map(encodeURIComponent).join('@')}`;
}

function ExpiredPage({ details }: Extract<Failure, { kind: 'expired' }>): ReactNode {
  const t = useTexts();
  const { lastMinute } = useFormat();
  useRecipientLanguage(details.language);
  return (
    <Page title={t('expiredTitle')} senderName={details.workspaceName} workspaceId={details.workspaceId}>
      <h1>{t('expiredTitle')}</h1>
      <p>{t('expiredAt', { moment: lastMinute(details.expiredAt, details.timeZone) })}</p>
      <p>{t('ask', { sender: contactOf(details) })}</p>
      {details.contactEmail && (
        <a className="button primary" href={mailto(details.contactEmail)}>
          {t('writeTo', { email: details.contactEmail })}
        </a>
      )}
    </Page>
  );
}

function LostLink(): ReactNode {
  const t = useTexts();
  const language = useLanguage();
  if (!useOffersLostLink().data) return null;
  return (
    <a className="button primary" href={`/portal/lost?lang=${language}`}>
      {t('askForLink')}
    </a>
  );
}

function Countdown({ ms, onDone }: { ms: number; onDone(): void }): ReactNode {
  const t = useTexts();
  const [seconds, setSeconds] = useState(Math.max(1, Math.ceil(ms / 1000)));
  const tick = useEffectEvent(() => (seconds > 1 ? setSeconds(seconds - 1) : onDone()));
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  return <p className="quiet">{t('resumes', { count: seconds })}</p>;
}

/** A whole page for a call that failed. Where waiting helps, it retries by itself. */
export function FailurePage({ failure, onRetry }: { failure: Failure; onRetry?: () => void }): ReactNode {
  const t = useTexts();
  const [attempt, setAttempt] = useState(0);
  if (failure.kind === 'expired') return <ExpiredPage {...failure} />;
  const title = t(`${failure.kind}Title`);
  function retry(): void {
    setAttempt(attempt + 1);
    onRetry?.();
  }
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{t(failure.kind)}</p>
      {failure.kind === 'unknown' && <LostLink />}
      {onRetry && 'retryAfterMs' in failure && (
        <Countdown key={attempt} ms={failure.retryAfterMs} onDone={retry} />
      )}
      {onRetry && !endsAccess(failure) && (
        <button type="button" className="button" onClick={retry}>
          {t('retry')}
        </button>
      )}
    </Page>
  );
}
