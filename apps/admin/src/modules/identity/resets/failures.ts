import type { resetFailures } from '@postern/contract/resets';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof resetFailures> = {
  reset_link_invalid: { de: 'Dieser Link wurde schon verwendet oder ist abgelaufen.' },
  reset_needs_mail: {
    de: 'Diese Installation versendet keine E-Mails. Bitten Sie die Betreiber um einen Link.',
  },
  reset_not_possible: {
    de: 'Dieses Konto ist gesperrt, hat keine Adresse oder muss Single Sign-on verwenden.',
  },
};
