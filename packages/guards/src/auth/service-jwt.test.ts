import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, test, vi } from 'vitest';
import { authed, createServiceKeyPair, serviceJwt } from '../index.ts';
import { contextOf } from '../testing/harness.ts';

const [pair, otherPair] = [createServiceKeyPair(), createServiceKeyPair()];
const now = Math.floor(Date.now() / 1000);
const claims = { iss: 'billing', aud: 'api', iat: now, exp: now + 300 };
const find = vi.fn((keyId: string) =>
  keyId === 'k1' ? { publicKey: pair.publicKey, issuer: 'billing', user: 'Billing' } : null,
);
const guard = authed({ authenticators: [serviceJwt({ audience: 'api', find })] });
const present = async (token: string | Promise<string>) =>
  guard.check(contextOf({ authorization: `Bearer ${await token}` }));

function sign(changes = {}, kid = 'k1', { publicKey: x, privateKey: d } = pair) {
  const jwt = new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'EdDSA', kid });
  return jwt.sign({ kty: 'OKP', crv: 'Ed25519', x, d });
}

test('a token passes until its key is revoked', async () => {
  const token = await sign();
  expect(await present(token)).toEqual({ user: 'Billing', credential: { kind: 'service', keyId: 'k1' } });
  find.mockReturnValueOnce(null);
  await expect(present(token)).rejects.toMatchObject({ reason: 'unauthenticated' });
});

test.each<[string, () => string | Promise<string>]>([
  ['another key', () => sign({}, 'k1', otherPair)],
  ['an unknown kid', () => sign({}, 'k2')],
  ['another issuer', () => sign({ iss: 'mailer' })],
  ['another audience', () => sign({ aud: 'other' })],
  ['a life over 5 minutes', () => sign({ exp: now + 301 })],
  ['no expiry', () => sign({ exp: undefined })],
  ['no time of issue', () => sign({ iat: undefined })],
  ['an expiry that has passed', () => sign({ iat: now - 200, exp: now - 60 })],
  ['a time of issue still to come', () => sign({ iat: now + 3600, exp: now + 3700 })],
  ['no signature', () => new UnsecuredJWT(claims).encode()],
  [
    'the public key as an HMAC secret',
    () =>
      new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid: 'k1' }).sign(Buffer.from(pair.publicKey)),
  ],
  ['junk', () => 'a.b.c'],
])('a token with %s is 401', async (_flaw, token) => {
  await expect(present(token())).rejects.toMatchObject({ reason: 'unauthenticated' });
});

test('an odd kid never reaches the store', async () => {
  find.mockClear();
  await expect(present(sign({}, 'k\u00001'))).rejects.toMatchObject({ reason: 'unauthenticated' });
  expect(find).not.toHaveBeenCalled();
});

test('the algorithm may have its name of RFC 9864', async () => {
  const jwt = new SignJWT(claims).setProtectedHeader({ alg: 'Ed25519', kid: 'k1' });
  const token = jwt.sign({ kty: 'OKP', crv: 'Ed25519', x: pair.publicKey, d: pair.privateKey });
  expect(await present(token)).toMatchObject({ user: 'Billing' });
});

test.each([
  [undefined, 'Bearer'],
  ['Bearer a.b.c', 'Bearer error="invalid_token"'],
])('the 401 for the header %j asks for a bearer token', async (authorization, challenge) => {
  const ctx = contextOf({ authorization });
  await expect(guard.check(ctx)).rejects.toMatchObject({ httpStatus: 401 });
  expect(ctx.sent).toEqual({ 'www-authenticate': challenge });
});
