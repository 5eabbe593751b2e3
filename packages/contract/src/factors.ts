import { z } from 'zod';
import { givenPassword, id, line, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAX_PASSKEYS = 20;

const base64url = z.string().max(16_384);
const credentialId = z
  .string()
  .max(1400)
  .regex(/^[\w-]*$/, 'Must be base64url');
const credential = z.object({
  id: credentialId,
  rawId: credentialId,
  type: z.literal('public-key'),
});
const knownPasskeys = z.array(z.object({ id: z.string(), type: z.literal('public-key') }));

/** These four are WebAuthn's JSON forms, cut down to the fields in use. */
export const passkeyRequest = z.object({
  challenge: z.string(),
  rpId: z.string(),
  timeout: z.number(),
  userVerification: z.literal('required'),
  allowCredentials: knownPasskeys,
});
export const passkeyAnswer = credential.extend({
  response: z.object({ clientDataJSON: base64url, authenticatorData: base64url, signature: base64url }),
});
export const newPasskeyRequest = z.object({
  challenge: z.string(),
  rp: z.object({ id: z.string(), name: z.string() }),
  user: z.object({ id: z.string(), name: z.string(), displayName: z.string() }),
  pubKeyCredParams: z.array(z.object({ alg: z.number(), type: z.literal('public-key') })),
  timeout: z.number(),
  authenticatorSelection: z.object({
    residentKey: z.literal('required'),
    requireResidentKey: z.literal(true),
    userVerification: z.literal('required'),
  }),
  excludeCredentials: knownPasskeys,
});
const newPasskeyAnswer = credential.extend({
  response: z.object({
    clientDataJSON: base64url,
    attestationObject: base64url,
    transports: z.array(line(32)).max(10).optional(),
  }),
});

const code = line(64).min(1);
export const codeInput = z.object({ code });
export const proof = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('authenticator'), code }),
  z.object({ kind: z.literal('recoveryCode'), code }),
  z.object({ kind: z.literal('passkey'), passkey: passkeyAnswer }),
  z.object({ kind: z.literal('password'), password: givenPassword }),
]);
export const confirmInput = z.object({ proof });
export const passkeyLoginInput = z.object({ passkey: passkeyAnswer });
export const addPasskeyInput = z.object({ name: line(60).optional(), passkey: newPasskeyAnswer });
export const passkeyRef = z.object({ passkeyId: id });
export const userRef = z.object({ userId: id });

export const newAuthenticator = z.object({ secret: z.string(), uri: z.string() });
/** Empty unless there are new ones, as with the first factor. */
export const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const factorList = z.object({
  passkeys: z.array(
    z.object({ id: z.string(), name: z.string(), createdAt: timestamp, lastUsedAt: timestamp.nullable() }),
  ),
  authenticator: z.object({ createdAt: timestamp }).nullable(),
  recoveryCodesLeft: z.int(),
  isRequired: z.boolean(),
});

export const signInStatus = z.object({
  /** The host name that passkeys belong to. Null where the address allows none. */
  passkeyHost: z.string().nullable(),
  canMail: z.boolean(),
  /** Of this browser's cookie. */
  session: z
    .object({
      /** It opens nothing until a factor is given, or with no `proofs` until one is added. */
      isPending: z.boolean(),
      email: z.string().nullable(),
      /** What `factors.confirm` would take. */
      proofs: z.array(z.enum(['passkey', 'authenticator', 'recoveryCode', 'password'])),
    })
    .nullable(),
});

export const factorFailures = defineFailures({
  second_factor_required: ['UNAUTHORIZED', 'This account needs a second factor to sign in.'],
  confirmation_required: ['FORBIDDEN', 'Confirm that it is you first.'],
  wrong_code: ['BAD_REQUEST', 'This code is wrong or has been used.'],
  passkey_refused: ['BAD_REQUEST', 'This passkey was not accepted. It may have been removed.'],
  passkeys_unavailable: ['CONFLICT', 'Passkeys need Postern to have an https address with a host name.'],
  too_many_passkeys: ['CONFLICT', `An account can have ${MAX_PASSKEYS} passkeys. Remove one first.`],
  enrolment_expired: ['CONFLICT', 'This took too long. Please start again.'],
  last_factor: ['CONFLICT', 'A second factor is required here. Add another before removing this one.'],
  no_factor: ['CONFLICT', 'Add a passkey or an authenticator app to your own account first.'],
  not_for_yourself: ['CONFLICT', 'Change your own password and factors under "Your account".'],
});

export type PasskeyRequest = z.infer<typeof passkeyRequest>;
export type PasskeyAnswer = z.infer<typeof passkeyAnswer>;
export type NewPasskeyRequest = z.infer<typeof newPasskeyRequest>;
export type AddPasskeyInput = z.infer<typeof addPasskeyInput>;
export type Proof = z.infer<typeof proof>;
export type NewAuthenticator = z.infer<typeof newAuthenticator>;
export type FactorList = z.input<typeof factorList>;
export type SignInStatus = z.infer<typeof signInStatus>;
