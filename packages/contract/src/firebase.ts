import { z } from 'zod';
import { line } from './common.ts';
import { defineFailures } from './errors.ts';

export const firebaseStatus = z.object({ passwordSignIn: z.boolean() });
export const exchangeInput = z.object({ idToken: line(8192) });

export const firebaseFailures = defineFailures({
  firebase_off: ['NOT_FOUND', 'Signing in with Firebase is not set up here.'],
  firebase_refused: ['UNAUTHORIZED', 'This Firebase sign-in is not accepted. Try again, or ask the owner.'],
  firebase_second_factor: [
    'BAD_REQUEST',
    'This account needs a second factor, which this form cannot ask for.',
  ],
});
