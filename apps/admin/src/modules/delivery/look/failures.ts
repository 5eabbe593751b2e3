import type { lookFailures } from '@postern/contract/look';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof lookFailures> = {
  signature_unusable: {
    en: 'This image can’t be used as a signature.',
    de: 'Dieses Bild eignet sich nicht als Unterschrift.',
  },
};
