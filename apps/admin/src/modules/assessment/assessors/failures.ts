import type { assessorFailures } from '@postern/contract/assessors';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof assessorFailures> = {
  until_in_past: { de: 'Der Einsatz wäre schon vorbei.' },
  too_many_assessors: { de: 'Der Auftrag hat die Höchstzahl an Beobachtenden.' },
};
