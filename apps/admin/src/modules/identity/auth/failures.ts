import type { authFailures } from '@postern/contract/auth';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof authFailures> = {
  wrong_credentials: { de: 'Die E-Mail-Adresse oder das Passwort ist falsch.' },
  wrong_password: { de: 'Das aktuelle Passwort ist falsch.' },
  password_common: {
    de: 'Dieses Passwort ist zu leicht zu erraten. Versuchen Sie es mit mehreren beliebigen Wörtern.',
  },
  setup_link_invalid: {
    en: 'This set-up link is wrong or has expired. Start Postern again, and open the link that it prints.',
    de: 'Dieser Einrichtungslink ist falsch oder abgelaufen. Starten Sie Postern neu, und öffnen Sie den Link, den es ausgibt.',
  },
};
