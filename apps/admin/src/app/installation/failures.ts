import type { installationFailures } from '@postern/contract/installation';
import type { FailureTexts } from '../../lib/errors.ts';

export const failures: FailureTexts<typeof installationFailures> = {
  cannot_disable_self: { de: 'Sie können sich nicht selbst sperren.' },
};
