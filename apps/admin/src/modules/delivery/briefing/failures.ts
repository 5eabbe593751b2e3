import type { briefingFailures } from '@postern/contract/briefing';
import type { FailureTexts } from '../../../lib/errors.ts';

/** The others are only ever said to a candidate. */
export const failures: FailureTexts<Pick<typeof briefingFailures, 'consent_not_asked'>> = {
  consent_not_asked: { de: 'Es wird keine Einwilligung erbeten.' },
};
