import { createPrivateKey, type KeyObject } from 'node:crypto';
import { SignJWT } from 'jose';
import {
  API_KEY_PREFIX,
  parseCredential,
  SERVICE_AUDIENCE,
  type ServiceCredential,
} from './generated/service-credential.ts';

const API_KEY = new RegExp(`^${API_KEY_PREFIX}[\\w-]+$`);
const LIFE_SECONDS = 300;
// Early, so that a token outlasts a slow request and a clock that is a little behind.
const RENEW_AFTER_SECONDS = 120;

function sign({ serviceId, keyId }: ServiceCredential, key: KeyObject, issuedAt: number): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: 'EdDSA', kid: keyId })
    .setIssuer(serviceId)
    .setAudience(SERVICE_AUDIENCE)
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + LIFE_SECONDS)
    .sign(key);
}

/** Gives a valid JWT each time it is called, and signs a new one only when needed. An API key goes as it is. */
export function createSigner(text: string): () => Promise<string> {
  if (typeof text === 'string' && API_KEY.test(text.trim())) return async () => text.trim();
  // The message leaves the text out: it may be a secret with one wrong character.
  const credential = typeof text === 'string' ? parseCredential(text) : undefined;
  if (!credential)
    throw new TypeError(
      '`credential` must be the whole line that Postern showed, starting with "postern-service."',
    );
  const key = createPrivateKey({
    format: 'jwk',
    key: { kty: 'OKP', crv: 'Ed25519', x: credential.publicKey, d: credential.privateKey },
  });

  let latest: { issuedAt: number; token: Promise<string> } | undefined;
  return () => {
    const now = Math.floor(Date.now() / 1000);
    if (!latest || now < latest.issuedAt || now - latest.issuedAt >= RENEW_AFTER_SECONDS) {
      latest = { issuedAt: now, token: sign(credential, key, now) };
    }
    return latest.token;
  };
}
