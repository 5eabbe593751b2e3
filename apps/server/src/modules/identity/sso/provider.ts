import { SSO_RETURN_PATH, ssoFailures } from '@postern/contract/sso';
import type { ClientAuth, Configuration, CustomFetch } from 'openid-client';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Attempt } from './attempt.ts';
import { type Person, readPerson } from './read-person.ts';

type Oidc = typeof import('openid-client');
type Surroundings = Pick<Services, 'settings' | 'publicUrl' | 'log'>;

const TIMEOUT_SECONDS = 10;

class Outage extends Error {}

const fetchOrOutage: CustomFetch = async (url, options) => {
  const response = await fetch(url, options as RequestInit).catch((cause: unknown) => {
    throw new Outage(`${new URL(url).origin} cannot be reached`, { cause });
  });
  if (response.status < 500 && response.status !== 429) return response;
  await response.body?.cancel();
  throw new Outage(`${new URL(url).origin} answered ${response.status}`);
};

/** Basic is the standard's default, but providers disagree on how it is encoded, so the form is preferred. */
function clientAuth(oidc: Oidc, secret: string | undefined): ClientAuth {
  if (!secret) return oidc.None();
  return (server, ...request) => {
    const takesForm = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesForm ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };
}

function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

/** Logs messages and OAuth's error codes only. The errors themselves hold tokens and claims. */
function explain({ log }: Surroundings, error: unknown): Refusal {
  const causes = causesOf(error);
  const code = causes
    .map((cause) => ('error' in cause ? String(cause.error).slice(0, 64) : ''))
    .find(Boolean);
  log.warn({ code, causes: causes.map(({ message }) => message) }, 'Single sign-on failed');
  if (
    causes.some((cause) => cause instanceof Outage || cause.name === 'TimeoutError') ||
    code === 'temporarily_unavailable'
  )
    return new Refusal(ssoFailures.sso_unavailable);
  if (code === 'access_denied') return new Refusal(ssoFailures.sso_declined);
  return new Refusal(code === 'invalid_grant' ? ssoFailures.sso_expired : ssoFailures.sso_failed);
}

/**
 * Keeps neither the provider's description nor its keys. Sign-ins are rare, and so a rotated key counts at once,
 * a withdrawn one no longer does, and an outage shows before the browser has left for it.
 */
function discover(oidc: Oidc, address: string, clientId: string, secret?: string): Promise<Configuration> {
  const issuer = new URL(address);
  return oidc.discovery(issuer, clientId, undefined, clientAuth(oidc, secret), {
    timeout: TIMEOUT_SECONDS,
    [oidc.customFetch]: fetchOrOutage,
    execute: [
      // Without this, the library trusts the connection and checks no signature.
      oidc.enableNonRepudiationChecks,
      // The settings allow http on loopback only.
      ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : []),
    ],
  });
}

/** What keeps the provider from describing itself as this issuer, if anything. */
export async function faultOfProvider(issuer: string, clientId: string): Promise<string | null> {
  try {
    await discover(await import('openid-client'), issuer, clientId);
    return null;
  } catch (error) {
    return causesOf(error)
      .map(({ message }) => message)
      .join(': ');
  }
}

async function withProvider<Result>(
  surroundings: Surroundings,
  work: (oidc: Oidc, config: Configuration) => Promise<Result>,
): Promise<Result> {
  const { OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET } = surroundings.settings;
  if (!OIDC_ISSUER || !OIDC_CLIENT_ID) throw new Refusal(ssoFailures.sso_off);
  const oidc = await import('openid-client');
  try {
    return await work(oidc, await discover(oidc, OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET));
  } catch (error) {
    throw explain(surroundings, error);
  }
}

export function redirectUriOf({ publicUrl }: Pick<Services, 'publicUrl'>): string {
  return publicUrl + SSO_RETURN_PATH;
}

export function authorizationUrl(
  surroundings: Surroundings,
  attempt: Attempt,
  email?: string,
): Promise<string> {
  return withProvider(surroundings, async (oidc, config) => {
    const parameters = {
      redirect_uri: redirectUriOf(surroundings),
      scope: 'openid email profile',
      state: attempt.state,
      nonce: attempt.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(attempt.codeVerifier),
      code_challenge_method: 'S256',
      ...(email && { login_hint: email }),
      ...(attempt.isAfresh && { max_age: '0' }),
    };
    return oidc.buildAuthorizationUrl(config, parameters).href;
  });
}

/** Trades the code for an ID token, and checks that. No token is kept. */
export function redeemCode(surroundings: Surroundings, attempt: Attempt, query: string): Promise<Person> {
  return withProvider(surroundings, async (oidc, config) => {
    const returned = new URL(redirectUriOf(surroundings));
    returned.search = query;
    const tokens = await oidc.authorizationCodeGrant(config, returned, {
      expectedState: attempt.state,
      expectedNonce: attempt.nonce,
      pkceCodeVerifier: attempt.codeVerifier,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider sent no ID token');
    // The standard lets a provider keep the address, or its verdict on it, out of the ID token.
    const isComplete = claims.email !== undefined && (claims.email_verified ?? claims.xms_edov) !== undefined;
    const asksMore = !isComplete && config.serverMetadata().userinfo_endpoint;
    const info = asksMore ? await oidc.fetchUserInfo(config, tokens.access_token, claims.sub) : undefined;
    return readPerson(surroundings.settings, claims, info);
  });
}
