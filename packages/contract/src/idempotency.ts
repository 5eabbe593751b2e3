import { defineFailures } from './errors.ts';

/** A staff mutation or upload that is sent again with the same value gets its first answer. */
export const IDEMPOTENCY_HEADER = 'idempotency-key';

export const idempotencyFailures = defineFailures({
  idempotency_key_invalid: ['BAD_REQUEST', 'An Idempotency-Key has 1 to 255 printable ASCII characters.'],
  idempotency_key_reused: ['CONFLICT', 'This idempotency key was used for a different request.'],
  idempotency_in_progress: ['SERVICE_UNAVAILABLE', 'The first attempt is still running. Try again shortly.'],
  idempotency_answer_lost: [
    'CONFLICT',
    'The first attempt took effect, but the server failed before it had an answer. Look at the present state.',
  ],
});
