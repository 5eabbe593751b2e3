import type { Refusals } from './generated/api.ts';

/** Failures for which the server gave no reason. */
interface Mishaps {
  connection_lost: 'SERVICE_UNAVAILABLE';
  invalid_signature: 'UNAUTHORIZED';
  timeout: 'TIMEOUT';
  unexpected_answer: 'INTERNAL_SERVER_ERROR';
}

export type ErrorReason = keyof Refusals | keyof Mishaps;
export type ErrorCode = (Refusals & Mishaps)[ErrorReason];

type ErrorFacts = Pick<PosternError, 'reason' | 'code'> &
  Partial<Pick<PosternError, 'status' | 'requestId' | 'retryAfterMs' | 'details' | 'fields'>>;

/**
 * Every failed call rejects with this, unless its own signal aborted it.
 * @example if (error instanceof PosternError && error.reason === 'insufficient_credits') askForTopUp()
 */
export class PosternError extends Error {
  override readonly name = 'PosternError';
  /** Stable across releases, unlike the message. A newer server may add to them. */
  declare readonly reason: ErrorReason;
  declare readonly code: ErrorCode;
  /** The HTTP status, if an answer came. */
  declare readonly status: number | undefined;
  /** Finds the call in the server's log. */
  declare readonly requestId: string | undefined;
  declare readonly retryAfterMs: number | undefined;
  declare readonly details: Record<string, unknown> | undefined;
  /** For `invalid_input`: what is wrong, by dotted field path. */
  declare readonly fields: Record<string, string> | undefined;
  /** The key that the call was sent with. Send it again to finish a call whose outcome is unknown. */
  declare idempotencyKey: string | undefined;

  constructor(message: string, facts: ErrorFacts, options?: { cause?: unknown }) {
    super(message, options);
    Object.assign(this, facts);
  }
}
