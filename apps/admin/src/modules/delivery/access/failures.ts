import type { accessFailures } from '@postern/contract/access';
import type { FailureTexts } from '../../../lib/errors.ts';

/** The others are only ever said to a recipient. */
export const failures: FailureTexts<Pick<typeof accessFailures, 'code_not_needed'>> = {
  code_not_needed: { de: 'Dieser Link braucht keinen Code.' },
};
