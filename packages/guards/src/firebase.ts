import type { Auth, DecodedIdToken } from 'firebase-admin/auth';
import { decodeJwt, decodeProtectedHeader } from 'jose';
import type { Authenticator, Identity } from './auth/authed.ts';
import { readCookie } from './auth/tokens.ts';
import { GuardError } from './errors.ts';
import type { Awaitable, FromContext, GuardContext } from './guard.ts';

export interface FirebaseCredential {
  kind: 'firebase';
  uid: string;
}

export interface FirebaseConnection {
  /** From firebase-admin's `getAuth()`. */
  auth: Pick<Auth, 'verifySessionCookie' | 'verifyIdToken' | 'createSessionCookie'>;
  /** How long to wait for Firebase before answering 503. 5,000 by default. */
  timeoutMs?: number;
  /** With `FIREBASE_AUTH_EMULATOR_HOST` set, unsigned cookies pass. That is an error unless this is true. */
  allowEmulator?: boolean;
  /** How long after its sign-in a cookie passes. Any app of the project can mint one that lasts 14 days. */
  maxAgeMs?: number;
  /** Refuses anonymous accounts, which anybody can make where the project allows them. */
  refuseAnonymous?: boolean;
}

export interface FirebaseSessionOptions<TContext, TUser> {
  /** Undefined switches this authenticator off. */
  firebase: FromContext<TContext, FirebaseConnection | undefined>;
  /** `__session` by default, the only cookie that Firebase Hosting forwards. */
  name?: FromContext<TContext, string>;
  /** Your user for these verified claims. Believe `claims.email` only if `claims.email_verified`. */
  find: (claims: DecodedIdToken, ctx: TContext) => Awaitable<TUser | null | undefined>;
}

const VERDICT_CODES = /^auth\/(.+-(expired|revoked)|user-(disabled|not-found)|invalid-id-token)$/;
// A failed key fetch has the same code as a bad token. Only the text tells them apart.
const VERDICT_TEXTS = /^(Decoding )?Firebase (session cookie|ID token)|^verify\w+\(\) expects/;
const RETRY_AFTER_MS = 5000;
const RECENT_SIGN_IN_MS = 5 * 60_000;

function isVerdict(error: unknown): boolean {
  if (!(error instanceof Error && 'code' in error)) return false;
  return error.code === 'auth/argument-error'
    ? VERDICT_TEXTS.test(error.message)
    : VERDICT_CODES.test(`${error.code}`);
}

/** Reads claims that nobody has verified, but only to refuse. That spares the project's quota of look-ups. */
function isWorthAsking({ maxAgeMs, refuseAnonymous }: FirebaseConnection, token: string): boolean {
  try {
    decodeProtectedHeader(token);
    const { iat, auth_time, firebase } = decodeJwt<Partial<DecodedIdToken>>(token);
    if (refuseAnonymous && firebase?.sign_in_provider === 'anonymous') return false;
    return maxAgeMs === undefined || Date.now() - Math.min(Number(iat), Number(auth_time)) * 1000 <= maxAgeMs;
  } catch {
    return false;
  }
}

/** Null if Firebase says no. If it says nothing, that is a 503, so that an outage signs nobody out. */
async function ask<TAnswer>(
  firebase: FirebaseConnection,
  question: () => Promise<TAnswer>,
): Promise<TAnswer | null> {
  if (process.env.FIREBASE_AUTH_EMULATOR_HOST && !firebase.allowEmulator) {
    throw new Error('FIREBASE_AUTH_EMULATOR_HOST is set, so unsigned cookies would pass. See allowEmulator.');
  }
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(
      () => reject(new Error('Firebase did not answer in time')),
      firebase.timeoutMs ?? 5000,
    );
  });
  try {
    return await Promise.race([question(), timeout]);
  } catch (cause) {
    if (isVerdict(cause)) return null;
    throw new GuardError('auth_unavailable', { retryAfterMs: RETRY_AFTER_MS, cause });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Authenticates by a Firebase session cookie. Each request asks Firebase whether it has been revoked.
 * @example firebaseSession({ firebase: { auth: getAuth() }, find: (claims) => db.upsertUser(claims.uid) })
 */
export function firebaseSession<TContext extends GuardContext, TUser>(
  options: FirebaseSessionOptions<TContext, TUser>,
): Authenticator<TContext, Identity<TUser, FirebaseCredential>> {
  const { name = '__session', find } = options;
  return {
    kind: 'firebase',
    async authenticate(ctx) {
      const firebase = typeof options.firebase === 'function' ? options.firebase(ctx) : options.firebase;
      if (!firebase) return null;
      const cookie = readCookie(ctx.request.headers, typeof name === 'function' ? name(ctx) : name);
      if (!cookie || !isWorthAsking(firebase, cookie)) return null;
      const claims = await ask(firebase, () => firebase.auth.verifySessionCookie(cookie, true));
      const user = claims && (await find(claims, ctx));
      return claims && user ? { user, credential: { kind: 'firebase', uid: claims.uid } } : null;
    },
  };
}

/**
 * Exchanges the ID token of a sign-in of the last 5 minutes for a session cookie's value, or refuses with 401.
 * @param lifetimeMs From 5 minutes to 14 days.
 */
export async function exchangeIdToken(
  firebase: FirebaseConnection,
  idToken: string,
  lifetimeMs: number,
): Promise<{ cookie: string; claims: DecodedIdToken }> {
  const claims =
    isWorthAsking(firebase, idToken) &&
    (await ask(firebase, () => firebase.auth.verifyIdToken(idToken, true)));
  // Otherwise a stolen ID token, good for an hour, could be turned into a cookie good for days.
  const recent = claims && Date.now() - claims.auth_time * 1000 <= RECENT_SIGN_IN_MS;
  const cookie =
    recent &&
    (await ask(firebase, () => firebase.auth.createSessionCookie(idToken, { expiresIn: lifetimeMs })));
  if (!claims || !cookie) throw new GuardError('unauthenticated');
  return { cookie, claims };
}
