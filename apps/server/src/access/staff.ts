import { SERVICE_AUDIENCE } from '@postern/contract/service-credential';
import { authed, serviceJwt, sessionCookie } from '@postern/guards';
import { firebaseSession } from '@postern/guards/firebase';
import { parse } from 'cookie';
import type { Context } from '../context.ts';
import { installationScope } from '../db/scope.ts';
import { findFirebaseCaller } from '../features/firebase/firebase-sessions.ts';
import { FIREBASE_COOKIE } from '../features/firebase/open-firebase.ts';
import { sessionCookieName } from './session-cookie.ts';

export const authedStaff = authed({
  authenticators: [
    sessionCookie({
      name: (ctx: Context) => sessionCookieName(ctx),
      find: (tokenHash, ctx: Context) => ctx.services.findSession(tokenHash),
    }),
    serviceJwt({
      audience: SERVICE_AUDIENCE,
      find: (keyId, ctx: Context) => ctx.services.findServiceKey(keyId),
    }),
    firebaseSession({
      name: FIREBASE_COOKIE,
      firebase: (ctx: Context) => ctx.services.firebase,
      find: (claims, ctx: Context) =>
        findFirebaseCaller(installationScope(ctx.services.prisma, null), claims),
    }),
  ],
});

/** Only whether there is something to check, which needs no database. */
export function hasStaffCookie(ctx: Context): boolean {
  const cookies = parse(ctx.http.request.headers.cookie ?? '');
  return Boolean(cookies[sessionCookieName(ctx)] || (ctx.services.firebase && cookies[FIREBASE_COOKIE]));
}
