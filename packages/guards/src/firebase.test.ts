import { generateKeyPairSync } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exchangeIdToken, firebaseSession } from './firebase.ts';
import { authed } from './index.ts';
import { googleKeys, PROJECT, startFakeGoogle } from './testing/fake-google.ts';
import { contextOf, t } from './testing/harness.ts';

const now = Math.floor(Date.now() / 1000);
const ID_TOKEN_ISSUER = `https://securetoken.google.com/${PROJECT}`;
const iss = `https://session.firebase.google.com/${PROJECT}`;
const claims = { iss, aud: PROJECT, sub: 'uid-1', iat: now, auth_time: now, exp: now + 3600 };
const sign = (changes = {}, kid = 'k1', key = googleKeys.privateKey) =>
  new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'RS256', kid }).sign(key);

async function setUp(timeoutMs = 30_000, rules = {}) {
  const { state, auth } = await startFakeGoogle();
  const session = firebaseSession({
    firebase: { auth, timeoutMs, ...rules },
    find: ({ uid }) => `user of ${uid}`,
  });
  const guard = authed({ authenticators: [session] });
  const present = async (cookie: string | Promise<string>) =>
    guard.check(contextOf({ cookie: `__session=${await cookie}` }));
  return { state, auth, guard, present };
}

test.each([
  ['revoked', { localId: 'uid-1', validSince: `${now + 1}` }],
  ['disabled', { localId: 'uid-1', disabled: true }],
  ['deleted', undefined],
])('a signed cookie passes until its user is %s', async (_change, user) => {
  const { state, present } = await setUp();
  expect(await present(sign())).toEqual({
    user: 'user of uid-1',
    credential: { kind: 'firebase', uid: 'uid-1' },
  });
  state.user = user;
  await expect(present(sign())).rejects.toMatchObject({ httpStatus: 401 });
});

test.each<[string, () => string | Promise<string>]>([
  ['another key', () => sign({}, 'k1', generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey)],
  ['an unknown kid', () => sign({}, 'k2')],
  ['another project', () => sign({ aud: 'other' })],
  ['the issuer of an ID token', () => sign({ iss: ID_TOKEN_ISSUER })],
  ['no subject', () => sign({ sub: '' })],
  ['an expiry that has passed', () => sign({ exp: now - 1 })],
  ['no signature', () => new UnsecuredJWT(claims).encode()],
  ['junk', () => 'a.b.c'],
])('a cookie with %s is 401', async (_flaw, cookie) => {
  await expect((await setUp()).present(cookie())).rejects.toMatchObject({ httpStatus: 401 });
});

test.each([
  ['keys', 'failing'],
  ['keys', 'silent'],
  ['users', 'failing'],
  ['users', 'silent'],
] as const)('the server of %s being %s is 503, not a sign-out', async (server, health) => {
  const { state, present } = await setUp(health === 'silent' ? 300 : undefined);
  state[server] = health;
  await expect(present(sign())).rejects.toMatchObject({ reason: 'auth_unavailable', httpStatus: 503 });
});

test('the emulator setting is refused unless it is allowed', async () => {
  const { present } = await setUp();
  vi.stubEnv('FIREBASE_AUTH_EMULATOR_HOST', '127.0.0.1:9099');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(present(new UnsecuredJWT(claims).encode())).rejects.toThrow('unsigned cookies would pass');
});

test('only the ID token of a recent sign-in is exchanged', async () => {
  const { auth } = await setUp();
  vi.spyOn(auth, 'createSessionCookie').mockResolvedValue('cookie');
  const exchange = async (changes: object) =>
    exchangeIdToken({ auth, timeoutMs: 30_000 }, await sign(changes), 600_000);
  expect(await exchange({ iss: ID_TOKEN_ISSUER })).toMatchObject({
    cookie: 'cookie',
    claims: { uid: 'uid-1' },
  });
  await expect(exchange({ iss: ID_TOKEN_ISSUER, auth_time: now - 301 })).rejects.toMatchObject({
    httpStatus: 401,
  });
  await expect(exchange({})).rejects.toMatchObject({ httpStatus: 401 });
});

const DAYS_13 = 13 * 86_400;

test.each([
  ['is 13 days old', { iat: now - DAYS_13, auth_time: now - DAYS_13 }],
  ['was minted just now for a sign-in of 13 days ago', { auth_time: now - DAYS_13 }],
  ['is for an anonymous account', { firebase: { sign_in_provider: 'anonymous' } }],
])('a cookie that %s passes, unless the connection rules it out', async (_flaw, changes) => {
  expect(await (await setUp()).present(sign(changes))).toMatchObject({ user: 'user of uid-1' });
  const strict = await setUp(undefined, { maxAgeMs: 8 * 3_600_000, refuseAnonymous: true });
  await expect(strict.present(sign(changes))).rejects.toMatchObject({ httpStatus: 401 });
  expect(await strict.present(sign())).toMatchObject({ user: 'user of uid-1' });
});

test('20 calls at once make one look-up', async () => {
  const { auth, guard } = await setUp();
  const verify = vi.spyOn(auth, 'verifySessionCookie');
  const router = t.router({ me: t.procedure.use(guard).query(({ ctx }) => ctx.user) });
  const caller = router.createCaller(contextOf({ cookie: `__session=${await sign()}` }));
  expect(await Promise.all(Array.from({ length: 20 }, () => caller.me()))).toEqual(
    Array(20).fill('user of uid-1'),
  );
  expect(verify).toHaveBeenCalledOnce();
});
