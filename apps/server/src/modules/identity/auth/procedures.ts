import { EXPECTED_USER_HEADER } from '@postern/contract/auth';
import { API_KEY_PREFIX, SERVICE_AUDIENCE } from '@postern/contract/service-credential';
import { UNATTENDED_HEADER } from '@postern/contract/sessions';
import { anyUser, authed, chainGuards, serviceJwt, sessionCookie } from '@postern/guards';
import { apiKey } from '@postern/guards/api-key';
import { firebaseSession } from '@postern/guards/firebase';
import { parse } from 'cookie';
import { ownsInstallation } from '../../../platform/access/can.ts';
import type { Caller } from '../../../platform/access/find-session.ts';
import { staffLimit } from '../../../platform/access/limits.ts';
import { FIREBASE_COOKIE } from '../../../platform/access/open-firebase.ts';
import { sessionCookieName } from '../../../platform/access/session-cookie.ts';
import type { Context } from '../../../platform/context.ts';
import { bareProcedure } from '../../../platform/procedures.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { findFirebaseCaller } from '../firebase/firebase-sessions.ts';
import { findKeyHolder } from '../services/api-keys.ts';
import { markSeen } from '../sessions/own-session.ts';

/** Tabs share their cookies, so a page that is still open for one user may be sending the next one's. */
export function ifExpected(caller: Caller | null, ctx: Context): Caller | null {
  const expected = ctx.http.request.headers[EXPECTED_USER_HEADER];
  return !expected || expected === caller?.id ? caller : null;
}

async function findSessionCaller(tokenHash: string, ctx: Context): Promise<Caller | null> {
  const caller = ifExpected(await ctx.services.findSession(tokenHash), ctx);
  if (caller?.isSeenLongAgo && !ctx.http.request.headers[UNATTENDED_HEADER]) {
    // Reading has to go on while the database refuses writes.
    await markSeen(installationOf(ctx.services, null), tokenHash).catch((err: unknown) =>
      ctx.services.log.warn({ err }, "A session's use could not be noted"),
    );
  }
  return caller;
}

export const firebaseCookie = firebaseSession({
  name: FIREBASE_COOKIE,
  firebase: (ctx: Context) => ctx.services.firebase,
  find: async (claims, ctx: Context) =>
    ifExpected(await findFirebaseCaller(installationOf(ctx.services, null), claims), ctx),
});

const authedStaff = authed({
  authenticators: [
    sessionCookie({
      name: (ctx: Context) => sessionCookieName(ctx),
      find: findSessionCaller,
    }),
    serviceJwt({
      audience: SERVICE_AUDIENCE,
      find: (keyId, ctx: Context) => ctx.services.findServiceKey(keyId),
    }),
    apiKey({
      prefix: API_KEY_PREFIX,
      find: (keyHash, ctx: Context) => findKeyHolder(installationOf(ctx.services, null), keyHash),
    }),
    firebaseCookie,
  ],
});

/** Only whether there is something to check, which needs no database. */
export function hasStaffCookie(ctx: Context): boolean {
  const cookies = parse(ctx.http.request.headers.cookie ?? '');
  return Boolean(cookies[sessionCookieName(ctx)] || (ctx.services.firebase && cookies[FIREBASE_COOKIE]));
}

/** Follow it with `.input(…).use(can(level, target))`. */
export const staffProcedure = bareProcedure.use(chainGuards(authedStaff, staffLimit));

export const ownerProcedure = staffProcedure.use(ownsInstallation);

export const selfProcedure = staffProcedure
  .use(anyUser('concerns only the caller'))
  .use(({ ctx, next }) => next({ ctx: { installation: installationOf(ctx.services, ctx.user.id) } }));
