import { commonFailures, type ErrorData, type Failure } from '@postern/contract/errors';
import { errorEnvelope } from '@postern/guards';
import { type TRPC_ERROR_CODE_NUMBER, TRPCError } from '@trpc/server';
import { ZodError } from 'zod';
import { isDatabaseError, isDiskFull, isOutage } from '../db/errors.ts';
import { Refusal } from '../refusal.ts';

export interface ErrorShape {
  code: TRPC_ERROR_CODE_NUMBER;
  message: string;
  data: ErrorData & { path?: string };
}

const MAX_FIELDS_NAMED = 20;
const OUTAGE_RETRY_MS = 2000;

function shapeOf({ code, message, reason }: Failure, extra: Partial<ErrorData> = {}): ErrorShape {
  const shape = errorEnvelope(new TRPCError({ code, message })).body.error;
  return { code: shape.code, message, data: { code, httpStatus: shape.data.httpStatus, reason, ...extra } };
}

function shapeOfInvalidInput({ issues }: ZodError): ErrorShape {
  const faults = issues
    .slice(0, MAX_FIELDS_NAMED)
    .map(({ path, message }) => [path.join('.') || 'input', message]);
  const message = faults.map((fault) => fault.join(': ')).join('; ');
  return shapeOf({ ...commonFailures.invalid_input, message }, { fields: Object.fromEntries(faults) });
}

function shapeOfThrown(error: unknown): ErrorShape {
  const wrapped = error instanceof TRPCError;
  const cause = wrapped ? error.cause : error;
  if (wrapped && error.code === 'BAD_REQUEST' && cause instanceof ZodError) return shapeOfInvalidInput(cause);

  if (!wrapped || error.code === 'INTERNAL_SERVER_ERROR') {
    if (cause instanceof Refusal) return shapeOf(cause.failure, { details: cause.details });
    if (isDatabaseError(cause, 'duplicate')) return shapeOf(commonFailures.conflict);
    if (isDatabaseError(cause, 'missing') || isDatabaseError(cause, 'brokenReference')) {
      return shapeOf(commonFailures.not_found);
    }
    if (isDiskFull(cause)) return shapeOf(commonFailures.disk_full);
    if (isOutage(cause))
      return shapeOf(commonFailures.database_unavailable, { retryAfterMs: OUTAGE_RETRY_MS });
  }

  const { data, ...shape } = errorEnvelope(error).body.error;
  return { ...shape, data: { ...data, details: data.details && { ...data.details } } };
}

/** The one place where an error becomes an answer. The text of an unexpected error is never in it. */
export function formatError(error: unknown, requestId: string | undefined, path?: string): ErrorShape {
  const shape = shapeOfThrown(error);
  return { ...shape, data: { ...shape.data, path, requestId } };
}
