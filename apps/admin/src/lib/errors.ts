import type { commonFailures, ErrorData } from '@postern/contract/errors';
import { isTRPCClientError } from '@trpc/client';
import i18next from 'i18next';
import { currentLanguage } from './i18n.ts';
import { useCommonTexts } from './texts.ts';

/** Without `en`, the server's own sentence is shown. Both may use `{{seconds}}` and the error's details. */
interface FailureText {
  en?: string;
  de: string;
}

/** What a feature's `failures.ts` exports, and its route names: a text for each refusal in the contract's table. */
export type FailureTexts<Table> = Record<keyof Table, FailureText>;

const general: FailureTexts<typeof commonFailures> & Record<string, FailureText> = {
  invalid_input: { en: 'Check what you entered.', de: 'Prüfen Sie Ihre Eingaben.' },
  not_found: { de: 'Das gibt es nicht oder nicht mehr.' },
  conflict: { de: 'Das steht im Widerspruch zu etwas, das es schon gibt.' },
  stale_version: {
    en: 'Somebody has changed this meanwhile, so nothing was done. Check how it stands now.',
    de: 'Jemand hat das inzwischen geändert, daher wurde nichts ausgeführt. Prüfen Sie den aktuellen Stand.',
  },
  too_large: { de: 'Die Anfrage ist zu groß.' },
  database_unavailable: { de: 'Die Datenbank antwortet nicht. Versuchen Sie es gleich noch einmal.' },
  disk_full: { de: 'Der Speicherplatz des Servers ist voll. Bitten Sie die Betreiber, Platz zu schaffen.' },
  idempotency_in_progress: { de: 'Der erste Versuch läuft noch. Versuchen Sie es gleich noch einmal.' },
  idempotency_answer_lost: {
    de: 'Der erste Versuch wurde ausgeführt, aber der Server fiel aus, bevor er eine Antwort hatte. Prüfen Sie den aktuellen Stand.',
  },
  unauthenticated: {
    en: 'That did not go through, because your session had ended. Try again.',
    de: 'Das wurde nicht ausgeführt, weil Ihre Sitzung beendet war. Versuchen Sie es erneut.',
  },
  forbidden: { de: 'Das gibt es nicht, oder Ihnen fehlt die Berechtigung dafür.' },
  cross_site: { de: 'Eine Seite einer anderen Website darf diese Anfrage nicht stellen.' },
  auth_unavailable: { de: 'Ihre Anmeldung lässt sich gerade nicht prüfen.' },
  rate_limited: {
    en: 'Too many attempts. Try again in {{seconds}} s.',
    de: 'Zu viele Versuche. Versuchen Sie es in {{seconds}} s erneut.',
  },
  maintenance: {
    en: 'Postern is down for maintenance. Try again when it is over.',
    de: 'Postern wird gerade gewartet. Versuchen Sie es danach erneut.',
  },
};

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    /** The texts of the features on this page. They are known on every page, since refusals cross features. */
    failures?: Record<string, FailureText>;
  }
}

export function addFailureTexts(texts: Record<string, FailureText> = {}): void {
  for (const [reason, text] of Object.entries(texts)) {
    i18next.addResource('de', 'failures', reason, text.de);
    if (text.en) i18next.addResource('en', 'failures', reason, text.en);
  }
}

addFailureTexts(general);

/** The server's account of a refusal; undefined if no answer came. */
export function errorData(error: unknown): ErrorData | undefined {
  return isTRPCClientError(error) ? (error.data ?? undefined) : undefined;
}

/** A sentence for the user, in their language. */
export function describeError(error: unknown): string {
  const t = useCommonTexts.translate;
  if (!isTRPCClientError(error)) return error instanceof Error ? error.message : t('unexpected');
  const data = errorData(error);
  if (!data) return t('offline');
  if (data.httpStatus === 500) {
    return data.requestId
      ? `${t('unexpected')} ${t('reference', { requestId: data.requestId })}`
      : t('unexpected');
  }
  const options = { ns: 'failures', lng: currentLanguage() };
  if (!data.reason || !i18next.exists(data.reason, options)) return error.message;
  const seconds = Math.ceil((data.retryAfterMs ?? 0) / 1000);
  return i18next.t(data.reason, { ...options, replace: { ...data.details, seconds } });
}
