import { startOidc } from '@postern/testkit/oidc';
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT, UnsecuredJWT } from 'jose';
import { pino } from 'pino';
import { afterAll, expect, it } from 'vitest';
import { readSettings } from '../../../platform/settings.ts';
import { redeemCode } from './provider.ts';
import { readPerson } from './read-person.ts';

const provider = await startOidc();
provider.admit('https://postern.example/admin/sso');
afterAll(() => provider.stop());

const [published, unpublished] = await Promise.all([generateKeyPair('RS256'), generateKeyPair('RS256')]);
const now = Math.floor(Date.now() / 1000);
const valid = { iss: provider.issuer, sub: '1', aud: 'postern', nonce: 'n', iat: now, exp: now + 3600 };
const claims = { ...valid, email: 'a@firm.example', email_verified: true };

const signed = (changes?: JWTPayload) =>
  new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'RS256' }).sign(published.privateKey);

/** Has the provider answer a code with this ID token. */
async function redeem(idToken: string | undefined) {
  const answers: Record<string, object> = {
    '/jwks': { keys: [await exportJWK(published.publicKey)] },
    '/token': { id_token: idToken, access_token: await signed(), token_type: 'Bearer' },
  };
  provider.intercept = ({ url = '' }, response) =>
    url in answers &&
    Boolean(response.setHeader('content-type', 'application/json').end(JSON.stringify(answers[url])));
  return redeemCode(
    {
      settings: readSettings(provider.env),
      publicUrl: 'https://postern.example',
      log: pino({ enabled: false }),
    },
    { state: 's', nonce: 'n', codeVerifier: 'v', isAfresh: false },
    `code=c&state=s&iss=${provider.issuer}`,
  );
}

it('accepts an ID token with no flaw', async () => {
  expect(await redeem(await signed())).toMatchObject({ subject: '1', email: claims.email });
});

it.each<[string, () => string | undefined | Promise<string>]>([
  ['another issuer', () => signed({ iss: 'https://other.example' })],
  ['another audience', () => signed({ aud: 'other' })],
  ['another nonce', () => signed({ nonce: 'other' })],
  ['an expiry that has passed', () => signed({ iat: now - 600, exp: now - 300 })],
  ['a start still to come', () => signed({ nbf: now + 3000 })],
  ['no signature', () => new UnsecuredJWT(claims).encode()],
  [
    "the client's secret as its key",
    () =>
      new SignJWT(claims)
        .setProtectedHeader({ alg: 'HS256' })
        .sign(Buffer.from(provider.env.OIDC_CLIENT_SECRET!)),
  ],
  [
    'a key that it brings itself',
    async () =>
      new SignJWT(claims)
        .setProtectedHeader({ alg: 'RS256', jwk: await exportJWK(unpublished.publicKey) })
        .sign(unpublished.privateKey),
  ],
  ['only an access token in its place', () => undefined],
])('refuses an ID token with %s', async (_flaw, token) => {
  await expect(redeem(await token())).rejects.toThrow('answer was not accepted');
});

const google = 'https://accounts.google.com';
it.each([
  [{ xms_edov: true }, true],
  [{ xms_edov: false, email: 'a@trusted.example' }, false],
  [{ email_verified: 'false' }, false],
  [{ email: 'a@trusted.example' }, true],
  [{ email: 'a@trusted.example', email_verified: false }, false],
  [{ email: '\u212aim@firm.example', email_verified: true }, false],
  [{ iss: google, email_verified: true }, false],
  [{ iss: google, email_verified: true, hd: 'firm.example' }, true],
])('takes %j for verified: %s', (claims, isVerified) => {
  const token = { iss: provider.issuer, sub: '1', email: 'a@firm.example', ...claims };
  expect(readPerson({ OIDC_VERIFIED_DOMAINS: ['trusted.example'] }, token).email !== null).toBe(isVerified);
});

it('takes the time of the last check from the provider, but none in the future', () => {
  const checkedAt = (auth_time: number) => readPerson({}, { ...claims, auth_time }).checkedAt?.getTime();
  expect(checkedAt(now - 3600)).toBe((now - 3600) * 1000);
  expect(checkedAt(now + 3600)).toBeLessThanOrEqual(Date.now());
});

it('refuses half the settings, and an issuer without TLS', () => {
  expect(() => readSettings({ OIDC_CLIENT_ID: 'postern' })).toThrow('OIDC_ISSUER: must be set');
  expect(() => readSettings({ OIDC_CLIENT_ID: 'postern', OIDC_ISSUER: 'http://localhost.example' })).toThrow(
    'https',
  );
});
