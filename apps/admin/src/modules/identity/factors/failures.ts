import { type factorFailures, MAX_PASSKEYS } from '@postern/contract/factors';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof factorFailures> = {
  second_factor_required: { de: 'Dieses Konto braucht zur Anmeldung einen zweiten Faktor.' },
  confirmation_required: { de: 'Bestätigen Sie zuerst, dass Sie es sind.' },
  wrong_code: { de: 'Dieser Code ist falsch oder wurde schon verwendet.' },
  passkey_refused: { de: 'Dieser Passkey wurde nicht angenommen. Vielleicht wurde er entfernt.' },
  passkeys_unavailable: { de: 'Für Passkeys braucht Postern eine https-Adresse mit einem Hostnamen.' },
  too_many_passkeys: { de: `Ein Konto kann ${MAX_PASSKEYS} Passkeys haben. Entfernen Sie zuerst einen.` },
  enrolment_expired: { de: 'Das hat zu lange gedauert. Bitte beginnen Sie von vorn.' },
  last_factor: {
    de: 'Hier ist ein zweiter Faktor vorgeschrieben. Fügen Sie einen anderen hinzu, bevor Sie diesen entfernen.',
  },
  no_factor: { de: 'Fügen Sie zuerst Ihrem eigenen Konto einen Passkey oder eine Authenticator-App hinzu.' },
  not_for_yourself: { de: 'Ihr eigenes Passwort und Ihre Faktoren ändern Sie unter „Ihr Konto“.' },
};
