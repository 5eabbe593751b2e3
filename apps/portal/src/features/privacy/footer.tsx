import './footer.css';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../../lib/language.ts';
import type { FooterProps } from '../../lib/pages.ts';
import { defineTexts } from '../../lib/texts.ts';

export const NOTICE_KEY = 'postern.noticeDismissed';

const useTexts = defineTexts('privacy-footer', {
  en: {
    privacy: 'Privacy',
    notice: 'No cookies, no tracking. If you close this notice, your browser stores only that you did.',
    dismiss: 'Got it',
  },
  de: {
    privacy: 'Datenschutz',
    notice: 'Keine Cookies, kein Tracking. Wenn Sie diesen Hinweis schließen, speichert Ihr Browser nur das.',
    dismiss: 'Verstanden',
  },
});

// A browser that blocks site data throws at any use of localStorage.
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function Footer({ workspaceId = '' }: FooterProps): ReactNode {
  const t = useTexts();
  const [isDismissed, setDismissed] = useState(() =>
    Boolean(withStorage((kept) => kept.getItem(NOTICE_KEY))),
  );
  function dismiss(): void {
    setDismissed(true);
    withStorage((kept) => kept.setItem(NOTICE_KEY, '1'));
  }
  return (
    <>
      {!isDismissed && (
        <div className="storage-notice" role="note">
          <p>{t('notice')}</p>
          <button type="button" className="button" onClick={dismiss}>
            {t('dismiss')}
          </button>
        </div>
      )}
      {/* A new tab, since a customer's session lives only in the page that it began in. */}
      <a
        className="privacy-link"
        href={`/portal/privacy/${workspaceId}?lang=${useLanguage()}`}
        target="_blank"
        rel="noreferrer"
      >
        {t('privacy')}
      </a>
    </>
  );
}
