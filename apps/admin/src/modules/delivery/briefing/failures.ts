import type { briefingFailures } from '@postern/contract/briefing';
import type { FailureTexts } from '../../../lib/errors.ts';

/** The others are only ever said to a candidate. */
export const failures: FailureTexts<Pick<typeof briefingFailures, 'consent_not_asked' | 'consent_reworded'>> =
  {
    consent_not_asked: { de: 'Es wird keine Einwilligung erbeten.' },
    consent_reworded: {
      en: 'A colleague has changed the wording. Check that this is what the candidate agreed to.',
      de: 'Jemand hat den Wortlaut geändert. Prüfen Sie, ob die Einwilligung dafür gilt.',
    },
  };
