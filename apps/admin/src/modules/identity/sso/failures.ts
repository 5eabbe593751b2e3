import type { ssoFailures } from '@postern/contract/sso';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof ssoFailures> = {
  sso_required: { de: 'Diese Adresse meldet sich nur per Single Sign-on an.' },
  sso_off: { de: 'Single Sign-on ist auf diesem Server nicht eingerichtet.' },
  sso_unavailable: { de: 'Der Anmeldedienst antwortet nicht. Versuchen Sie es gleich noch einmal.' },
  sso_expired: {
    de: 'Diese Anmeldung hat zu lange gedauert oder wurde anderswo begonnen. Versuchen Sie es erneut.',
  },
  sso_declined: {
    de: 'Die Anmeldung wurde abgebrochen, oder der Anmeldedienst lässt Sie nicht zu Postern zu.',
  },
  sso_failed: {
    de: 'Die Antwort des Anmeldedienstes wurde nicht angenommen. Geschieht das wieder, nennt das Protokoll des Servers den Grund.',
  },
  sso_unverified: {
    de: 'Der Anmeldedienst hat Ihre E-Mail-Adresse nicht bestätigt. Bestätigen Sie sie dort, oder fragen Sie Ihre IT.',
  },
  sso_no_account: {
    de: 'Zu Ihrer Adresse gibt es hier kein Konto. Bitten Sie einen Admin um eine Einladung, und öffnen Sie deren Link.',
  },
  sso_other_identity: {
    de: 'Ihre Adresse gehört hier zu einem anderen Konto dieses Anmeldedienstes. Fragen Sie, wer Postern betreibt.',
  },
  sso_disabled: { de: 'Ihr Konto hier ist gesperrt.' },
  sso_try_first: {
    de: 'Das gälte auch für Sie. Melden Sie sich zuerst per Single Sign-on an, um sicher zu sein, dass es funktioniert.',
  },
};
