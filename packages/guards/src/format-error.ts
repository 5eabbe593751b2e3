import {
  getTRPCErrorFromUnknown,
  type TRPC_ERROR_CODE_KEY,
  type TRPCDefaultErrorShape,
  type TRPCError,
} from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import { GuardError, type GuardReason, retryAfterSeconds } from './errors.ts';

export interface GuardErrorData {
  code: TRPC_ERROR_CODE_KEY;
  httpStatus: number;
  path?: string;
  reason?: GuardReason;
  retryAfterMs?: number;
  details?: object;
}

export interface GuardErrorShape extends Omit<TRPCDefaultErrorShape, 'data'> {
  data: GuardErrorData;
}

/**
 * Gives the client a refusal's reason and delay, and never a stack or the text of an unexpected error.
 * @example initTRPC.context<Context>().create({ errorFormatter: formatGuardError })
 */
export function formatGuardError(options: {
  shape: TRPCDefaultErrorShape;
  error: TRPCError;
}): GuardErrorShape {
  const { shape, error } = options;
  const { stack: _stack, ...data } = shape.data;
  if (error instanceof GuardError) {
    const { reason, httpStatus, retryAfterMs, details } = error;
    return { ...shape, data: { ...data, reason, httpStatus, retryAfterMs, details } };
  }
  // tRPC borrows the cause's text when an error has none of its own, whatever the code.
  const borrowedText = data.httpStatus >= 500 && error.message === error.cause?.message;
  const unexpected = error.code === 'INTERNAL_SERVER_ERROR' || borrowedText;
  return { ...shape, message: unexpected ? 'Something went wrong.' : shape.message, data };
}

export interface ErrorEnvelope {
  status: number;
  headers: Record<string, string>;
  body: { error: GuardErrorShape };
}

/**
 * The response for a refusal made outside tRPC. Every HTTP link parses it, for a batch of any size.
 * @example const { status, headers, body } = errorEnvelope(maintenanceError(60_000))
 */
export function errorEnvelope(thrown: unknown): ErrorEnvelope {
  const error = getTRPCErrorFromUnknown(thrown);
  const data = { code: error.code, httpStatus: getHTTPStatusCodeFromError(error) };
  const shape = formatGuardError({
    shape: { message: error.message, code: TRPC_ERROR_CODES_BY_KEY[error.code], data },
    error,
  });
  const { httpStatus, retryAfterMs } = shape.data;
  return {
    status: httpStatus,
    headers: retryAfterMs === undefined ? {} : { 'retry-after': retryAfterSeconds(retryAfterMs) },
    body: { error: shape },
  };
}
