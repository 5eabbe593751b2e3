import { authed, sessionCookie } from '@postern/guards';
import { parse } from 'cookie';
import type { Context } from '../context.ts';
import { sessionCookieName } from './session-cookie.ts';

export const authedStaff = authed({
  authenticators: [
    sessionCookie({
      name: (ctx: Context) => sessionCookieName(ctx),
      find: (tokenHash, ctx: Context) => ctx.services.findSession(tokenHash),
    }),
  ],
});

/** Only whether there is something to check, which needs no database. */
export function hasStaffCookie(ctx: Context): boolean {
  return Boolean(parse(ctx.http.request.headers.cookie ?? '')[sessionCookieName(ctx)]);
}
