import type { privacyFailures } from '@postern/contract/privacy';
import type { FailureTexts } from '../../lib/errors.ts';

export const failures: FailureTexts<typeof privacyFailures> = {
  confirmation_mismatch: {
    de: 'Ihre Eingabe zur Bestätigung stimmt nicht überein. Es wurde nichts gelöscht.',
  },
  legal_hold: { de: 'Für den Auftrag gilt eine Löschsperre. Heben Sie diese zuerst auf.' },
};
