import { type TRPC_ERROR_CODE_KEY, TRPCError } from '@trpc/server';

const REFUSALS = {
  unauthenticated: ['UNAUTHORIZED', 401, 'Sign in to continue.'],
  forbidden: ['FORBIDDEN', 403, 'This does not exist, or you lack the permission for it.'],
  cross_site: ['FORBIDDEN', 403, 'A page of another site may not make this request.'],
  link_unknown: ['NOT_FOUND', 404, 'This link is not valid.'],
  link_expired: ['NOT_FOUND', 410, 'This link has expired.'],
  rate_limited: ['TOO_MANY_REQUESTS', 429, 'Too many requests. Try again shortly.'],
  guard_misplaced: ['INTERNAL_SERVER_ERROR', 500, 'withPermission must follow authed and .input().'],
  auth_unavailable: ['SERVICE_UNAVAILABLE', 503, 'Your sign-in cannot be checked just now.'],
  maintenance: ['SERVICE_UNAVAILABLE', 503, 'The service is down for maintenance.'],
} as const satisfies Record<string, [code: TRPC_ERROR_CODE_KEY, httpStatus: number, message: string]>;

/** Stable across releases, unlike the messages. */
export type GuardReason = keyof typeof REFUSALS;

export interface GuardErrorOptions {
  message?: string;
  retryAfterMs?: number;
  /** Sent to the client. */
  details?: object;
  /** Never sent to the client. */
  cause?: unknown;
}

const BRAND: symbol = Symbol.for('@postern/guards/GuardError');

/**
 * A guard's refusal.
 * @example throw new GuardError('auth_unavailable', { retryAfterMs: 5000, cause })
 */
export class GuardError extends TRPCError {
  readonly reason: GuardReason;
  readonly httpStatus: number;
  readonly retryAfterMs: number | undefined;
  readonly details: object | undefined;

  constructor(reason: GuardReason, options: GuardErrorOptions = {}) {
    const [code, httpStatus, message] = REFUSALS[reason];
    super({ code, message: options.message ?? message, cause: options.cause });
    this.reason = reason;
    this.httpStatus = httpStatus;
    this.retryAfterMs = options.retryAfterMs;
    this.details = options.details;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Also knows the errors of this package's other copy, where a program loads it as an ES module and as CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this method, and must not match its parent's errors
    if (this !== GuardError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** A delay as headers spell it: whole seconds, rounded up so that a client who obeys is not refused again. */
export function retryAfterSeconds(delayMs: number): string {
  return String(Math.max(1, Math.ceil(delayMs / 1000)));
}
