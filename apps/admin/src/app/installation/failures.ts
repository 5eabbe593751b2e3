import type { installationFailures } from '@postern/contract/installation';
import type { FailureTexts } from '../../lib/errors.ts';

export const failures: FailureTexts<typeof installationFailures> = {
  cannot_disable_self: { de: 'Sie können sich nicht selbst sperren.' },
  user_not_disabled: { de: 'Sperren Sie diese Person, bevor Sie sie löschen.' },
  user_name_differs: { de: 'Das ist nicht der Name dieser Person.' },
};
