import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UnsecuredJWT } from 'jose';
import { afterAll, expect, test, vi } from 'vitest';
import { refusal, staffClient } from '../../../testing/clients.ts';
import { useServer } from '../../../testing/use-server.ts';

// The emulator never throttles and counts no look-ups, so this stands in for it. Its tokens are unsigned too.
let lookups = 0;
const google = createServer((req, res) => {
  const isLookup = req.url!.includes('accounts:lookup');
  if (isLookup) lookups++;
  const throttled = { error: { message: 'TOO_MANY_ATTEMPTS_TRY_LATER : Try again later.' } };
  res.writeHead(isLookup ? 200 : 400, { 'content-type': 'application/json' });
  res.end(JSON.stringify(isLookup ? { users: [{ localId: 'uid-1' }] } : throttled));
});
await once(google.listen(0, '127.0.0.1'), 'listening');
const host = `127.0.0.1:${(google.address() as AddressInfo).port}`;
vi.stubEnv('FIREBASE_AUTH_EMULATOR_HOST', host);
afterAll(() => {
  google.close();
  vi.unstubAllEnvs();
});

const PROJECT = 'demo-postern';
const server = useServer({
  env: { FIREBASE_PROJECT_ID: PROJECT, FIREBASE_AUTH_EMULATOR_HOST: host, NODE_ENV: 'development' },
});

function token(hoursOld: number, sign_in_provider: string, issuer = 'session.firebase.google.com') {
  const iat = Math.floor(Date.now() / 1000 - hoursOld * 3600);
  const claims = { aud: PROJECT, sub: 'uid-1', iat, auth_time: iat, exp: iat + 14 * 86_400 };
  return new UnsecuredJWT({
    ...claims,
    iss: `https://${issuer}/${PROJECT}`,
    firebase: { sign_in_provider },
  }).encode();
}
const holding = (cookie: string) => staffClient(server.url, { cookie: `__session=${cookie}` });

test.each([
  [7.9, 'password', 200],
  [8.1, 'password', 401],
  [13 * 24, 'password', 401],
  [0, 'anonymous', 401],
])("another app's cookie, %d hours old and by %s, gets %d", async (hoursOld, provider, status) => {
  expect((await holding(token(hoursOld, provider)).fetch('/admin/trpc/auth.me')).status).toBe(status);
});

test("an anonymous account's ID token is not exchanged", async () => {
  const idToken = token(0, 'anonymous', 'securetoken.google.com');
  expect(await refusal(server.stranger().api.firebase.exchange.mutate({ idToken }))).toMatchObject({
    httpStatus: 401,
  });
});

test('a batch of 20 calls makes one look-up', async () => {
  lookups = 0;
  const response = await holding(token(0, 'password')).fetch(
    `/admin/trpc/${Array(20).fill('auth.me')}?batch=1`,
  );
  expect([response.status, lookups]).toEqual([200, 1]);
});

test("Firebase's own limit on attempts is a 429", async () => {
  const login = server
    .stranger()
    .api.firebase.login.mutate({ email: 'ada@example.com', password: 'made-up' });
  expect(await refusal(login)).toMatchObject({ httpStatus: 429, reason: 'rate_limited' });
});
