import type { Awaitable, FromContext, GuardContext } from '../guard.ts';
import type { Authenticator, Identity } from './authed.ts';
import { hashToken, readCookie } from './tokens.ts';

export interface SessionCredential {
  kind: 'session';
  tokenHash: string;
}

export interface SessionCookieOptions<TContext, TUser> {
  name: FromContext<TContext, string>;
  /** The user of the live session with this hash. Expiry and disabled users are yours to rule out. */
  find: (tokenHash: string, ctx: TContext) => Awaitable<TUser | null | undefined>;
}

/**
 * Authenticates by a cookie that holds a random token, of which your store has only the hash.
 * @example sessionCookie({ name: 'sid', find: (tokenHash) => db.userOfSession(tokenHash) })
 */
export function sessionCookie<TContext extends GuardContext, TUser>({
  name,
  find,
}: SessionCookieOptions<TContext, TUser>): Authenticator<TContext, Identity<TUser, SessionCredential>> {
  return {
    kind: 'session',
    async authenticate(ctx) {
      const token = readCookie(ctx.request.headers, typeof name === 'function' ? name(ctx) : name);
      if (!token) return null;
      const tokenHash = hashToken(token);
      const user = await find(tokenHash, ctx);
      return user ? { user, credential: { kind: 'session', tokenHash } } : null;
    },
  };
}
