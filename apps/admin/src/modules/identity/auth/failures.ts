import type { authFailures } from '@postern/contract/auth';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof authFailures> = {
  wrong_credentials: { de: 'Die E-Mail-Adresse oder das Passwort ist falsch.' },
  wrong_password: { de: 'Das aktuelle Passwort ist falsch.' },
  password_common: {
    de: 'Dieses Passwort ist zu leicht zu erraten. Versuchen Sie es mit mehreren beliebigen Wörtern.',
  },
  setup_link_invalid: {
    en: 'This set-up link is not valid. Open the one that Postern printed at its latest start.',
    de: 'Dieser Einrichtungslink ist ungültig. Öffnen Sie den, den Postern beim letzten Start ausgegeben hat.',
  },
};
