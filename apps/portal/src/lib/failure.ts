import type { ErrorData } from '@postern/contract/errors';
import type { Sender } from '@postern/contract/portal';
import { TRPCClientError } from '@trpc/client';

export type Failure =
  | { kind: 'unknown' | 'forbidden' | 'unrated' | 'offline' | 'failed' }
  | { kind: 'limited' | 'maintenance'; retryAfterMs: number }
  | { kind: 'expired'; details: Sender & { expiredAt: string } };

const MAINTENANCE_RETRY_MS = 60_000;

export function errorData(error: unknown): ErrorData | undefined {
  return error instanceof TRPCClientError ? error.data : undefined;
}

/** What a failed call means for the reader. */
export function failureOf(error: unknown): Failure {
  const data = errorData(error);
  if (!data) {
    // This is how fetch reports that no answer came.
    const cause = error instanceof TRPCClientError ? error.cause : error;
    return { kind: cause instanceof TypeError ? 'offline' : 'failed' };
  }
  const { httpStatus, retryAfterMs = MAINTENANCE_RETRY_MS } = data;
  if (data.reason === 'ratings_hidden') return { kind: 'unrated' };
  if (httpStatus === 404) return { kind: 'unknown' };
  if (httpStatus === 410) return { kind: 'expired', details: data.details as Sender & { expiredAt: string } };
  if (httpStatus === 401 || httpStatus === 403) return { kind: 'forbidden' };
  if (httpStatus === 429) return { kind: 'limited', retryAfterMs };
  if (httpStatus === 503) return { kind: 'maintenance', retryAfterMs };
  return { kind: 'failed' };
}

/** Whether the reader has lost access, so that what is on screen must go. */
export function endsAccess({ kind }: Failure): boolean {
  return kind === 'unknown' || kind === 'expired' || kind === 'forbidden' || kind === 'unrated';
}
