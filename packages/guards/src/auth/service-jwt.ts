import { createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { decodeProtectedHeader, errors, jwtVerify } from 'jose';
import type { Awaitable, FromContext, GuardContext } from '../guard.ts';
import type { Authenticator, Identity } from './authed.ts';
import { readBearer } from './tokens.ts';

export interface ServiceCredential {
  kind: 'service';
  keyId: string;
}

export interface ServiceKey<TUser> {
  /** As `createServiceKeyPair` gave it. */
  publicKey: string;
  /** The `iss` that tokens signed with this key must carry, such as the service's id. */
  issuer: string;
  user: TUser;
}

export interface ServiceJwtOptions<TContext, TUser> {
  /** The `aud` that tokens must carry. */
  audience: FromContext<TContext, string>;
  /** The live key with this `kid`. The id is the caller's claim: at most 128 letters, digits and `_ . -`. */
  find: (keyId: string, ctx: TContext) => Awaitable<ServiceKey<TUser> | null | undefined>;
}

const MAX_LIFE_SECONDS = 300;
const CLOCK_TOLERANCE_SECONDS = 30;
const MAX_PARSED_KEYS = 1000;

/** An Ed25519 pair, each half the base64url of its 32 bytes: a JWK's `x` and `d`. Store only the public half. */
export function createServiceKeyPair(): { publicKey: string; privateKey: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'der' },
    privateKeyEncoding: { type: 'pkcs8', format: 'der' },
  });
  // Both encodings end with the raw key.
  return {
    publicKey: publicKey.subarray(-32).toString('base64url'),
    privateKey: privateKey.subarray(-32).toString('base64url'),
  };
}

// Only the parsing is kept. Whether a key is still live is asked on every call.
const parsedKeys: Map<string, KeyObject> = new Map();

function parseKey(x: string): KeyObject {
  const key = parsedKeys.get(x) ?? createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  if (parsedKeys.size >= MAX_PARSED_KEYS) parsedKeys.clear();
  parsedKeys.set(x, key);
  return key;
}

function claimedKeyId(token: string): string | undefined {
  try {
    const { kid } = decodeProtectedHeader(token);
    return typeof kid === 'string' && /^[\w.-]{1,128}$/.test(kid) ? kid : undefined;
  } catch {
    return undefined;
  }
}

async function isValid(token: string, key: ServiceKey<unknown>, audience: string): Promise<boolean> {
  try {
    const { payload } = await jwtVerify(token, parseKey(key.publicKey), {
      // RFC 9864 gives the same algorithm a name of its own.
      algorithms: ['EdDSA', 'Ed25519'],
      issuer: key.issuer,
      audience,
      requiredClaims: ['iss', 'aud', 'iat', 'exp'],
      maxTokenAge: MAX_LIFE_SECONDS,
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    });
    return Number(payload.exp) - Number(payload.iat) <= MAX_LIFE_SECONDS;
  } catch (error) {
    if (error instanceof errors.JOSEError) return false;
    throw error;
  }
}

/**
 * Authenticates a service by a bearer JWT that it signed itself: EdDSA, with `kid`, `iss`, `aud`, `iat`
 * and an `exp` at most 5 minutes later.
 * @example serviceJwt({ audience: 'billing-api', find: (keyId) => db.findServiceKey(keyId) })
 */
export function serviceJwt<TContext extends GuardContext, TUser>({
  audience,
  find,
}: ServiceJwtOptions<TContext, TUser>): Authenticator<TContext, Identity<TUser, ServiceCredential>> {
  return {
    kind: 'service',
    takesBearer: true,
    async authenticate(ctx) {
      const token = readBearer(ctx.request.headers);
      const keyId = token && claimedKeyId(token);
      if (!token || !keyId) return null;
      const key = await find(keyId, ctx);
      if (!key) return null;
      const valid = await isValid(token, key, typeof audience === 'function' ? audience(ctx) : audience);
      return valid ? { user: key.user, credential: { kind: 'service', keyId } } : null;
    },
  };
}
