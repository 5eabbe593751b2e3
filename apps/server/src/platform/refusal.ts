import type { Failure } from '@postern/contract/errors';

/** What an operation throws to refuse. `http/format-error.ts` turns it into a response. */
export class Refusal extends Error {
  readonly failure: Failure;
  readonly details: Record<string, unknown> | undefined;

  constructor(failure: Failure, details?: Record<string, unknown>) {
    super(failure.message);
    this.failure = failure;
    this.details = details;
  }
}
