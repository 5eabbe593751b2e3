import { generateKeyPairSync } from 'node:crypto';
import { createServer } from 'node:http';
import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { authed } from './index.ts';
import { oidcBearer } from './oidc.ts';
import { contextOf, listen } from './testing/harness.ts';

const newPair = () => generateKeyPairSync('ec', { namedCurve: 'P-256' });
const pair = newPair();
const now = Math.floor(Date.now() / 1000);

async function setUp(options = {}) {
  const state = {
    keys: { k1: pair.publicKey } as Record<string, typeof pair.publicKey>,
    fault: '',
    requests: 0,
  };
  const { url } = await listen(
    createServer((req, res) => {
      state.requests++;
      const isKeys = req.url === '/keys';
      if (state.fault === (isKeys ? 'keys: silent' : 'discovery: silent')) return;
      if (state.fault === (isKeys ? 'keys: 500' : 'discovery: 500')) return void res.writeHead(500).end();
      if (isKeys && state.fault === 'keys: a web page') return void res.end('<html>');
      const keys = Object.entries(state.keys).map(([kid, key]) => ({
        ...key.export({ format: 'jwk' }),
        kid,
      }));
      const issuer = state.fault === 'discovery: another issuer' ? 'https://other.example' : `${url}/`;
      res.end(JSON.stringify(isKeys ? { keys } : { issuer, jwks_uri: `${url}/keys` }));
    }),
  );
  const claims = { iss: `${url}/`, aud: ['api', 'other'], sub: 'ada', exp: now + 3600 };
  const sign = (changes = {}, kid = 'k1', key = pair.privateKey) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'ES256', kid }).sign(key);
  const bearer = oidcBearer({
    issuer: `${url}/`,
    audience: 'api',
    timeoutMs: 30_000,
    find: ({ sub }) => sub,
    ...options,
  });
  const present = async (token: string | Promise<string>) =>
    authed({ authenticators: [bearer] }).check(contextOf({ authorization: `Bearer ${await token}` }));
  return { state, claims, sign, present };
}

test('the keys are discovered once, and fetched anew for a key that the provider has added', async () => {
  const { state, claims, sign, present } = await setUp();
  expect(await present(sign())).toEqual({ user: 'ada', credential: { kind: 'oidc', claims } });
  await present(sign());
  expect(state.requests).toBe(2);

  const next = newPair();
  state.keys.k2 = next.publicKey;
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await present(sign({}, 'k2', next.privateKey))).toMatchObject({ user: 'ada' });
});

test.each<[string, (app: Awaited<ReturnType<typeof setUp>>) => string | Promise<string>]>([
  ['an expiry that has passed', ({ sign }) => sign({ exp: now - 60 })],
  ['no expiry', ({ sign }) => sign({ exp: undefined })],
  ['another audience', ({ sign }) => sign({ aud: 'other' })],
  ['another issuer', ({ sign }) => sign({ iss: 'https://other.example' })],
  ['another key', ({ sign }) => sign({}, 'k1', newPair().privateKey)],
  ['an unknown kid', ({ sign }) => sign({}, 'k9')],
  ['no signature', ({ claims }) => new UnsecuredJWT(claims).encode()],
  [
    'a shared secret',
    ({ claims }) => new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.alloc(32)),
  ],
  ['junk', () => 'a.b.c'],
])('a token with %s is 401', async (_flaw, token) => {
  const app = await setUp();
  await expect(app.present(token(app))).rejects.toMatchObject({ httpStatus: 401 });
});

test.each([
  'keys: 500',
  'keys: silent',
  'keys: a web page',
  'discovery: 500',
  'discovery: silent',
  'discovery: another issuer',
])('%s is 503, until the provider is well again', async (fault) => {
  const { state, sign, present } = await setUp(fault.endsWith('silent') ? { timeoutMs: 1000 } : {});
  state.fault = fault;
  await expect(present(sign())).rejects.toMatchObject({ reason: 'auth_unavailable', httpStatus: 503 });
  state.fault = '';
  await expect.poll(() => present(sign()), { timeout: 30_000 }).toMatchObject({ user: 'ada' });
});

test('an audience that was left unset is refused at the start', () => {
  expect(() =>
    oidcBearer({ issuer: 'https://id.example', audience: undefined as never, find: () => 1 }),
  ).toThrow('audience');
});
