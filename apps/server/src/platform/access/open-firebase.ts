import { randomUUID } from 'node:crypto';
import type { FirebaseConnection } from '@postern/guards/firebase';
import type { Logger } from '../log.ts';
import type { Settings } from '../settings.ts';
import { SESSION_SECONDS } from './session-cookie.ts';

/** The only cookie that Firebase Hosting forwards. */
export const FIREBASE_COOKIE = '__session';

export interface Firebase extends FirebaseConnection {
  /** Where a password is turned into an ID token. Unknown without an API key. */
  passwordUrl: string | undefined;
}

// Spares the emulator a search for Google credentials.
const EMULATOR_CREDENTIAL = { getAccessToken: async () => ({ access_token: 'owner', expires_in: 3600 }) };

function passwordUrlOf({
  FIREBASE_AUTH_EMULATOR_HOST: emulator,
  FIREBASE_API_KEY,
}: Settings): string | undefined {
  const path = 'identitytoolkit.googleapis.com/v1/accounts:signInWithPassword?key=';
  if (emulator) return `http://${emulator}/${path}any`;
  return FIREBASE_API_KEY && `https://${path}${encodeURIComponent(FIREBASE_API_KEY)}`;
}

/** firebase-admin is loaded only by installations that use it. */
export async function openFirebase(settings: Settings, log: Logger): Promise<Firebase | undefined> {
  const projectId = settings.FIREBASE_PROJECT_ID;
  if (!projectId) return undefined;
  const { initializeApp } = await import('firebase-admin/app');
  const { getAuth } = await import('firebase-admin/auth');

  const allowEmulator = Boolean(settings.FIREBASE_AUTH_EMULATOR_HOST);
  const app = initializeApp(
    { projectId, ...(allowEmulator && { credential: EMULATOR_CREDENTIAL }) },
    randomUUID(),
  );
  const passwordUrl = passwordUrlOf(settings);
  if (!passwordUrl) log.warn('FIREBASE_API_KEY is not set, so the sign-in page does not offer Firebase.');
  // Other apps of the project mint cookies too, by rules of their own.
  const rules = { maxAgeMs: SESSION_SECONDS * 1000, refuseAnonymous: true };
  return { auth: getAuth(app), allowEmulator, passwordUrl, ...rules };
}
