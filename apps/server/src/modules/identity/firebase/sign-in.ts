import { authFailures, type LoginInput } from '@postern/contract/auth';
import { firebaseFailures } from '@postern/contract/firebase';
import { GuardError } from '@postern/guards';
import { exchangeIdToken } from '@postern/guards/firebase';
import { z } from 'zod';
import type { Firebase } from '../../../platform/access/open-firebase.ts';
import { SESSION_SECONDS } from '../../../platform/access/session-cookie.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Browser } from '../auth/browser.ts';
import { type Started, startSession } from '../auth/start-session.ts';
import { findFirebaseUser, needsOwnSession } from './firebase-sessions.ts';

const TIMEOUT_MS = 5000;
// Firebase does not say how long it holds an account back.
const LOCKED_OUT_RETRY_MS = 5 * 60_000;
const WRONG_CREDENTIALS =
  /^(INVALID_(LOGIN_CREDENTIALS|PASSWORD|EMAIL)|MISSING_PASSWORD|EMAIL_NOT_FOUND|USER_DISABLED)/;

const passwordAnswer = z.object({
  idToken: z.string().optional(),
  mfaPendingCredential: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
});

function unavailable(cause: unknown): never {
  throw new GuardError('auth_unavailable', { retryAfterMs: TIMEOUT_MS, cause });
}

/** The server asks, not the browser, so that the dashboard needs no script or connection of another origin. */
export async function idTokenFor(firebase: Firebase | undefined, input: LoginInput): Promise<string> {
  if (!firebase?.passwordUrl) throw new Refusal(firebaseFailures.firebase_off);
  const { idToken, mfaPendingCredential, error } = await fetch(firebase.passwordUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...input, returnSecureToken: true }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async (response) => passwordAnswer.parse(await response.json()))
    .catch(unavailable);

  if (idToken) return idToken;
  if (mfaPendingCredential) throw new Refusal(firebaseFailures.firebase_second_factor);
  if (WRONG_CREDENTIALS.test(error?.message ?? '')) throw new Refusal(authFailures.wrong_credentials);
  if (error?.message.startsWith('TOO_MANY_ATTEMPTS_TRY_LATER')) {
    throw new GuardError('rate_limited', { retryAfterMs: LOCKED_OUT_RETRY_MS });
  }
  return unavailable(new Error(`Firebase answered: ${error?.message}`));
}

/** Gives the value of Firebase's cookie, or where that cannot serve a session of Postern's own. */
export async function signInWithIdToken(
  scope: InstallationScope,
  firebase: Firebase | undefined,
  idToken: string,
  browser: Browser,
): Promise<string | Started> {
  if (!firebase) throw new Refusal(firebaseFailures.firebase_off);
  const { cookie, claims } = await exchangeIdToken(firebase, idToken, SESSION_SECONDS * 1000);
  const caller = await findFirebaseUser(scope, claims);
  if (!caller) throw new Refusal(firebaseFailures.firebase_refused);
  if (await needsOwnSession(scope, caller.id))
    return startSession(scope, caller.id, { method: 'firebase', browser });
  if (browser.tokenHash) await scope.db.session.deleteMany({ where: { tokenHash: browser.tokenHash } });
  await recordAudit(scope.actingAs(caller.id), 'user.signed_in', caller.id, { by: 'firebase' });
  return cookie;
}
