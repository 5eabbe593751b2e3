import type { firebaseFailures } from '@postern/contract/firebase';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof firebaseFailures> = {
  firebase_off: { de: 'Die Anmeldung mit Firebase ist hier nicht eingerichtet.' },
  firebase_refused: {
    de: 'Diese Firebase-Anmeldung wird nicht angenommen. Versuchen Sie es erneut, oder fragen Sie die verantwortliche Person.',
  },
  firebase_second_factor: {
    de: 'Dieses Konto braucht einen zweiten Faktor, den dieses Formular nicht abfragen kann.',
  },
};
