import type { linkFailures } from '@postern/contract/links';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof linkFailures> = {
  link_exists: {
    en: 'This recipient already has a link. To get a new one, choose “Replace link” in its menu.',
    de: 'Dieser Empfänger hat schon einen Link. Einen neuen erhalten Sie über „Link ersetzen“ in dessen Menü.',
  },
  expiry_in_past: { de: 'Der Ablauf muss in der Zukunft liegen.' },
  contact_needs_company: { de: 'Nur ein Unternehmenslink kann für einen benannten Kontakt gelten.' },
};
