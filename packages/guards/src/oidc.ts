import {
  createRemoteJWKSet,
  decodeJwt,
  errors,
  type JWTVerifyGetKey,
  type JWTVerifyOptions,
  jwtVerify,
} from 'jose';
import type { Authenticator, Identity } from './auth/authed.ts';
import { readBearer } from './auth/tokens.ts';
import { GuardError } from './errors.ts';
import type { Awaitable, GuardContext } from './guard.ts';

export interface OidcClaims {
  iss: string;
  sub: string;
  exp: number;
  [claim: string]: unknown;
}

export interface OidcCredential {
  kind: 'oidc';
  claims: OidcClaims;
}

export interface OidcBearerOptions<TContext, TUser> {
  /** Exactly as it stands in the tokens' `iss`, with or without a slash at the end. */
  issuer: string;
  /** Your API's identifier at the provider. A token's `aud` must name it, or one of these. */
  audience: string | string[];
  /** Where the keys are. By default, the issuer's `/.well-known/openid-configuration` says. */
  jwksUrl?: string;
  /** How long to wait for the provider before answering 503. 5,000 by default. */
  timeoutMs?: number;
  /** Your user for these verified claims. */
  find: (claims: OidcClaims, ctx: TContext) => Awaitable<TUser | null | undefined>;
}

const ALGORITHMS: string[] = ['RS', 'PS', 'ES']
  .flatMap((family) => [256, 384, 512].map((bits) => `${family}${bits}`))
  .concat('EdDSA', 'Ed25519');
const CLOCK_TOLERANCE_SECONDS = 30;
const RETRY_AFTER_MS = 5000;

function claimedIssuer(token: string): string | undefined {
  try {
    return decodeJwt(token).iss;
  } catch {
    return undefined;
  }
}

async function discoverKeysUrl(issuer: string, timeoutMs: number): Promise<string> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const document = (await response.json()) as { issuer?: string; jwks_uri: string };
  if (document.issuer !== issuer)
    throw new Error(`The provider calls itself ${document.issuer}, not ${issuer}`);
  return document.jwks_uri;
}

/** Whatever goes wrong while fetching is a 503, so that the provider's outage signs nobody out. */
function remoteKeys(issuer: string, jwksUrl: string | undefined, timeoutMs: number): JWTVerifyGetKey {
  let keys: JWTVerifyGetKey | undefined;
  return async (header, token) => {
    try {
      if (!keys) {
        const url = new URL(jwksUrl ?? (await discoverKeysUrl(issuer, timeoutMs)));
        keys ??= createRemoteJWKSet(url, { timeoutDuration: timeoutMs });
      }
      return await keys(header, token);
    } catch (cause) {
      if (cause instanceof errors.JWKSNoMatchingKey || cause instanceof errors.JWKSMultipleMatchingKeys)
        throw cause;
      throw new GuardError('auth_unavailable', { retryAfterMs: RETRY_AFTER_MS, cause });
    }
  };
}

async function verify(
  token: string,
  keys: JWTVerifyGetKey,
  rules: JWTVerifyOptions,
): Promise<OidcClaims | null> {
  try {
    return (await jwtVerify<OidcClaims>(token, keys, rules)).payload;
  } catch (error) {
    if (error instanceof errors.JOSEError) return null;
    throw error;
  }
}

/**
 * Authenticates by a bearer JWT of an OpenID Connect provider, such as Auth0, Clerk, Entra ID or Keycloak.
 * @example oidcBearer({ issuer: 'https://id.example.com/', audience: 'my-api', find: ({ sub }) => db.userOf(sub) })
 */
export function oidcBearer<TContext extends GuardContext, TUser>(
  options: OidcBearerOptions<TContext, TUser>,
): Authenticator<TContext, Identity<TUser, OidcCredential>> {
  const { issuer, audience, jwksUrl, timeoutMs = 5000, find } = options;
  // jose takes a missing one to mean "any", and then a token for another app of the provider would pass.
  if (!issuer || !audience?.length) throw new TypeError('oidcBearer needs an issuer and an audience.');
  const keys = remoteKeys(issuer, jwksUrl, timeoutMs);
  const rules: JWTVerifyOptions = {
    issuer,
    audience,
    algorithms: ALGORITHMS,
    requiredClaims: ['sub', 'exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };

  return {
    kind: 'oidc',
    takesBearer: true,
    async authenticate(ctx) {
      const token = readBearer(ctx.request.headers);
      // Another provider's token is not ours to judge, and must not wait for our keys.
      if (!token || claimedIssuer(token) !== issuer) return null;
      const claims = await verify(token, keys, rules);
      const user = claims && (await find(claims, ctx));
      return claims && user ? { user, credential: { kind: 'oidc', claims } } : null;
    },
  };
}
