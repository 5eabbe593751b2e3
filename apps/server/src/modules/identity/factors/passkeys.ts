import { isIP } from 'node:net';
import {
  type AddPasskeyInput,
  factorFailures,
  MAX_PASSKEYS,
  type NewPasskeyRequest,
  type PasskeyAnswer,
  type PasskeyRequest,
} from '@postern/contract/factors';
import { createToken } from '@postern/guards';
import type { Session } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Browser } from '../auth/browser.ts';
import { type Started, startSession } from '../auth/start-session.ts';
import { PASSKEY_WAIT_MS, spendChallenge, storeChallenge } from './challenges.ts';
import { type Enrolled, enrol } from './with-session.ts';

/** COSE's numbers for Ed25519, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

/** Browsers allow passkeys only for a host name, and without https only for localhost. */
export function passkeySite(publicUrl: string): URL | null {
  const url = new URL(publicUrl);
  if (url.hostname === '127.0.0.1' || url.hostname === '[::1]') url.hostname = 'localhost';
  const isName = !isIP(url.hostname) && !url.hostname.startsWith('[');
  return isName && (url.protocol === 'https:' || url.hostname === 'localhost') ? url : null;
}

function requireSite(publicUrl: string): URL {
  const site = passkeySite(publicUrl);
  if (!site) throw new Refusal(factorFailures.passkeys_unavailable);
  return site;
}

function refuse(): never {
  throw new Refusal(factorFailures.passkey_refused);
}

async function listKnown(
  { db }: InstallationScope,
  userId: string,
): Promise<PasskeyRequest['allowCredentials']> {
  const passkeys = await db.passkey.findMany({ where: { userId } });
  return passkeys.map(({ credentialId }) => ({ id: credentialId, type: 'public-key' }));
}

export async function beginPasskey(
  scope: InstallationScope,
  publicUrl: string,
  session: Session,
): Promise<NewPasskeyRequest> {
  const { hostname } = requireSite(publicUrl);
  const { id, name, email } = await scope.db.user.findUniqueOrThrow({ where: { id: session.userId } });
  const excludeCredentials = await listKnown(scope, id);
  if (excludeCredentials.length >= MAX_PASSKEYS) throw new Refusal(factorFailures.too_many_passkeys);
  const challenge = createToken();
  await storeChallenge(scope, { value: challenge, purpose: 'addPasskey', sessionId: session.id });
  return {
    challenge,
    rp: { id: hostname, name: 'Postern' },
    user: { id: Buffer.from(id).toString('base64url'), name: email ?? name, displayName: name },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ alg, type: 'public-key' })),
    timeout: PASSKEY_WAIT_MS,
    authenticatorSelection: {
      residentKey: 'required',
      requireResidentKey: true,
      userVerification: 'required',
    },
    excludeCredentials,
  };
}

export async function addPasskey(
  scope: InstallationScope,
  publicUrl: string,
  session: Session | null,
  { name, passkey }: AddPasskeyInput,
): Promise<Enrolled> {
  const site = requireSite(publicUrl);
  // Loaded on first use, since it is large and many installations never need it.
  const { verifyRegistrationResponse } = await import('@simplewebauthn/server');
  const { decodeAttestationObject } = await import('@simplewebauthn/server/helpers');
  async function verify(): ReturnType<typeof verifyRegistrationResponse> {
    // Checking a maker's certificate would fetch revocation lists from addresses that the caller chose.
    const attestation = decodeAttestationObject(
      new Uint8Array(Buffer.from(passkey.response.attestationObject, 'base64url')),
    );
    const format = attestation.get('fmt');
    if (format !== 'none' && (format !== 'packed' || attestation.get('attStmt').get('x5c'))) refuse();
    return verifyRegistrationResponse({
      response: { ...passkey, response: { ...passkey.response, transports: [] }, clientExtensionResults: {} },
      expectedChallenge: (value) =>
        !!session && spendChallenge(scope, { value, purpose: 'addPasskey', sessionId: session.id }),
      expectedOrigin: site.origin,
      expectedRPID: site.hostname,
      requireUserVerification: true,
      supportedAlgorithmIDs: ALGORITHMS,
    });
  }
  const { id, publicKey, counter } = (await verify().catch(refuse)).registrationInfo?.credential ?? refuse();
  return enrol(scope, session, async (scope, { userId, device }) => {
    await scope.db.passkey.create({
      data: {
        userId,
        name: name || device || 'Passkey',
        credentialId: id,
        publicKey: Buffer.from(publicKey).toString('base64url'),
        counter,
        transports: passkey.response.transports ?? [],
      },
    });
    await recordAudit(scope, 'user.passkey_added', userId);
  });
}

/** Without a session it names no passkey, and so no user: the browser offers those that it has. */
export async function askForPasskey(
  scope: InstallationScope,
  publicUrl: string,
  session: Session | null,
): Promise<PasskeyRequest> {
  const rpId = requireSite(publicUrl).hostname;
  const challenge = createToken();
  await storeChallenge(scope, { value: challenge, purpose: 'usePasskey', sessionId: session?.id ?? null });
  const allowCredentials = session ? await listKnown(scope, session.userId) : [];
  return { challenge, rpId, timeout: PASSKEY_WAIT_MS, userVerification: 'required', allowCredentials };
}

/** Returns whose passkey has answered. With a session, it must be that user's. Call it in a transaction. */
export async function checkPasskey(
  scope: InstallationScope,
  publicUrl: string,
  session: Session | null,
  answer: PasskeyAnswer,
): Promise<string> {
  const site = requireSite(publicUrl);
  const where = { credentialId: answer.id, ...(session && { userId: session.userId }) };
  const { userId } = (await scope.db.passkey.findUnique({ where })) ?? refuse();
  // A removal must not miss the session that this answer starts.
  await scope.lock('User', { id: userId });
  const passkey = (await scope.db.passkey.findUnique({ where })) ?? refuse();
  const { verifyAuthenticationResponse } = await import('@simplewebauthn/server');
  const { verified, authenticationInfo } = await verifyAuthenticationResponse({
    response: { ...answer, clientExtensionResults: {} },
    expectedChallenge: (value) =>
      spendChallenge(scope, { value, purpose: 'usePasskey', sessionId: session?.id ?? null }),
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
    requireUserVerification: true,
    credential: {
      id: passkey.credentialId,
      publicKey: new Uint8Array(Buffer.from(passkey.publicKey, 'base64url')),
      counter: Number(passkey.counter),
    },
  }).catch(refuse);
  if (!verified) refuse();
  const data = { counter: authenticationInfo.newCounter, lastUsedAt: new Date() };
  await scope.db.passkey.update({ where: { id: passkey.id }, data });
  return userId;
}

/** The device has asked for a PIN, a finger or a face, so a passkey is both factors at once. */
export function signInWithPasskey(
  scope: InstallationScope,
  publicUrl: string,
  answer: PasskeyAnswer,
  browser: Browser,
): Promise<Started> {
  return scope.transact(async (scope) => {
    const userId = await checkPasskey(scope, publicUrl, null, answer);
    return startSession(scope, userId, { method: 'passkey', browser, hasSecondFactor: true });
  });
}
