export type ErrorCode =
  | 'BAD_REQUEST'
  | 'UNAUTHORIZED'
  | 'PAYMENT_REQUIRED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'PAYLOAD_TOO_LARGE'
  | 'UNSUPPORTED_MEDIA_TYPE'
  | 'TOO_MANY_REQUESTS'
  | 'SERVICE_UNAVAILABLE';

/** A refusal that callers may rely on. `reason` is stable; `message` is an English sentence for people. */
export interface Failure<Reason extends string = string> {
  reason: Reason;
  code: ErrorCode;
  message: string;
}

export type Failures<Reason extends string> = { [R in Reason]: Failure<R> };

const declared = new Map<string, Failure>();

/** The refusals of all modules that have been loaded. In the server, those are all that it can give. */
export function declaredFailures(): Failure[] {
  return [...declared.values()];
}

/** Declares a feature's refusals, as `reason: [code, message]`. */
export function defineFailures<Reason extends string>(
  table: Record<Reason, readonly [ErrorCode, string]>,
): Failures<Reason> {
  const entries = Object.entries<readonly [ErrorCode, string]>(table);
  const failures = entries.map(([reason, [code, message]]) => ({ reason, code, message }));
  for (const failure of failures) declared.set(failure.reason, failure);
  return Object.fromEntries(failures.map((failure) => [failure.reason, failure])) as Failures<Reason>;
}

export const commonFailures = defineFailures({
  invalid_input: ['BAD_REQUEST', 'The request is not valid.'],
  not_found: ['NOT_FOUND', 'This does not exist, or no longer does.'],
  conflict: ['CONFLICT', 'This clashes with something that already exists.'],
  stale_version: ['CONFLICT', 'Somebody has changed this since you read it.'],
  too_large: ['PAYLOAD_TOO_LARGE', 'The request is too large.'],
  database_unavailable: ['SERVICE_UNAVAILABLE', 'The database is not answering. Try again shortly.'],
  disk_full: ['SERVICE_UNAVAILABLE', "The server's disk is full. Ask whoever runs it to make room."],
});

/** What Postern adds to the `data` of a tRPC error. */
export interface ErrorData {
  code: string;
  httpStatus: number;
  reason?: string;
  requestId?: string;
  retryAfterMs?: number;
  details?: Record<string, unknown>;
  /** For `invalid_input`: what is wrong, by dotted field path. */
  fields?: Record<string, string>;
}
