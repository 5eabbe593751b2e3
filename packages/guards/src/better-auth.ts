import type { Authenticator, Identity } from './auth/authed.ts';
import { GuardError } from './errors.ts';
import type { GuardContext } from './guard.ts';
import { headerValue, type RequestHeaders } from './request.ts';

interface SessionQuery {
  headers: Headers;
  query: { disableCookieCache: boolean; disableRefresh: boolean };
}

/** The part of what `betterAuth()` gives that is used here. */
export interface BetterAuth<TUser, TSession> {
  api: { getSession(request: SessionQuery): Promise<unknown> };
  $Infer: { Session: { user: TUser; session: TSession } };
}

export interface BetterAuthCredential<TSession> {
  kind: 'betterAuth';
  session: TSession;
}

export interface BetterAuthOptions {
  /** Believes better-auth's cookie cache. A revoked session then works until that cookie expires. */
  cookieCache?: boolean;
}

const RETRY_AFTER_MS = 5000;

function toFetchHeaders(headers: RequestHeaders): Headers {
  // HTTP/2's pseudo-headers start with a colon, which `Headers` refuses.
  const names = Object.keys(headers).filter((name) => !name.startsWith(':'));
  return new Headers(names.map((name) => [name, headerValue(headers, name) ?? '']));
}

/**
 * Authenticates by better-auth's session. `ctx.user` and `ctx.credential.session` have its types.
 * @example authed({ authenticators: [betterAuthSession(auth)] })
 */
export function betterAuthSession<TUser, TSession>(
  auth: BetterAuth<TUser, TSession>,
  { cookieCache = false }: BetterAuthOptions = {},
): Authenticator<GuardContext, Identity<TUser, BetterAuthCredential<TSession>>> {
  // A refresh here would extend the session and not its cookie. better-auth's own client refreshes both.
  const query = { disableCookieCache: !cookieCache, disableRefresh: true };
  return {
    kind: 'betterAuth',
    async authenticate({ request }) {
      const found = (await auth.api
        .getSession({ headers: toFetchHeaders(request.headers), query })
        .catch((cause) => {
          if (cause?.statusCode === 401 || cause?.statusCode === 403) return null;
          throw new GuardError('auth_unavailable', { retryAfterMs: RETRY_AFTER_MS, cause });
        })) as { user: TUser; session: TSession } | null;
      return found && { user: found.user, credential: { kind: 'betterAuth', session: found.session } };
    },
  };
}
