import { MAX_API_KEYS, type serviceFailures } from '@postern/contract/services';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof serviceFailures> = {
  too_many_api_keys: {
    de: `Ein Dienst kann ${MAX_API_KEYS} API-Schlüssel haben. Widerrufen Sie zuerst einen.`,
  },
};
