import { betterAuth } from 'better-auth';
import { memoryAdapter } from 'better-auth/adapters/memory';
import { expect, test } from 'vitest';
import { betterAuthSession } from './better-auth.ts';
import { authed } from './index.ts';
import { contextOf } from './testing/harness.ts';

async function signUp() {
  const tables = { user: [], session: [], account: [], verification: [] };
  const auth = betterAuth({
    database: memoryAdapter(tables),
    secret: 'made-up-4f9c1e7a2b8d6053-for-a-test-Qx7Zk2',
    baseURL: 'http://127.0.0.1',
    emailAndPassword: { enabled: true },
    session: { cookieCache: { enabled: true } },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
  const body = { name: 'Ada', email: 'ada@example.com', password: 'a made-up password' };
  const { headers } = await auth.api.signUpEmail({ body, returnHeaders: true });
  const cookie = headers.getSetCookie().map((line) => line.split(';')[0]!);
  const present = (options = {}) =>
    authed({ authenticators: [betterAuthSession(auth, options)] }).check(contextOf({ cookie, ':path': '/' }));
  return { tables, present };
}

test('a session passes until it is revoked, whatever the cookie cache says, unless that is asked for', async () => {
  const { tables, present } = await signUp();
  expect(await present()).toMatchObject({
    user: { name: 'Ada' },
    credential: { session: { id: expect.any(String) } },
  });
  tables.session.length = 0;
  await expect(present()).rejects.toMatchObject({ httpStatus: 401 });
  expect(await present({ cookieCache: true })).toMatchObject({ user: { name: 'Ada' } });
});

test('a database that fails is 503, not a sign-out', async () => {
  const { tables, present } = await signUp();
  Reflect.deleteProperty(tables, 'session');
  await expect(present()).rejects.toMatchObject({ httpStatus: 503 });
});
