import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  authed,
  createToken,
  fromFetch,
  fromNode,
  type GuardContext,
  hashToken,
  sessionCookie,
} from '../index.ts';
import { ADA, asAda, contextOf, listen, t } from '../testing/harness.ts';

test('a token is 32 bytes in hex, and its hash is SHA-256', () => {
  expect(createToken()).toMatch(/^[0-9a-f]{64}$/);
  expect(hashToken('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

test('a session cookie gives the user and the hash', async () => {
  expect(await asAda.check(contextOf({ cookie: ['a=1', 'sid=ada-token'] }))).toEqual({
    user: ADA,
    credential: { kind: 'session', tokenHash: hashToken('ada-token') },
  });
});

test.each([undefined, 'sid=', 'sid=other', 'xsid=ada-token', 'sid=%E0%A4%A', ';;='])(
  '%j is 401',
  async (cookie) => {
    await expect(asAda.check(contextOf({ cookie }))).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  },
);

test('authenticators are tried in order, and a failing store lets nobody in', async () => {
  const [first, second] = [vi.fn(), vi.fn(() => 'second')];
  const guard = authed({
    authenticators: [
      sessionCookie({ name: 'a', find: first }),
      sessionCookie({ name: () => 'b', find: second }),
    ],
  });
  const ctx = contextOf({ cookie: 'a=1; b=2' });
  first.mockReturnValueOnce('first').mockReturnValueOnce(null).mockRejectedValueOnce(new Error('down'));
  expect([(await guard.check(ctx)).user, (await guard.check(ctx)).user]).toEqual(['first', 'second']);
  await expect(guard.check(ctx)).rejects.toThrow('down');
  expect(second).toHaveBeenCalledOnce();
});

function countingRouter() {
  const find = vi.fn(
    (_hash: string, ctx: GuardContext & { tenant?: string }): string | null => ctx.tenant ?? 'ada',
  );
  const signedIn = authed({ authenticators: [sessionCookie({ name: 'sid', find })] });
  const late = t.procedure.use(({ next }) =>
    new Promise((resolve) => setTimeout(resolve, 20)).then(() => next()),
  );
  const ofTenant = t.procedure.input(z.string()).use(({ input, next }) => next({ ctx: { tenant: input } }));
  const router = t.router({
    me: t.procedure.use(signedIn).query(({ ctx }) => ctx.user),
    late: late.use(signedIn).query(({ ctx }) => ctx.user),
    ofTenant: ofTenant.use(signedIn).query(({ ctx }) => ctx.user),
  });
  return { find, router };
}

async function batchOver(router: ReturnType<typeof countingRouter>['router']) {
  const { url } = await listen(
    createHTTPServer({ router, createContext: ({ req, res }) => ({ request: fromNode(req, res) }) }),
  );
  return async (paths: string[], input = {}) => {
    const response = await fetch(`${url}/${paths}?batch=1&input=${JSON.stringify(input)}`, {
      headers: { cookie: 'sid=1' },
    });
    return ((await response.json()) as { result?: { data: string } }[]).map(({ result }) => result?.data);
  };
}

test('the calls of one batch authenticate once, however far apart they get there, and the next batch anew', async () => {
  const { find, router } = countingRouter();
  const batch = await batchOver(router);
  expect(await batch([...Array(19).fill('me'), 'late'])).toEqual(Array(20).fill('ada'));
  expect(find).toHaveBeenCalledOnce();
  find.mockReturnValue(null);
  expect(await batch(['me', 'me'])).toEqual([undefined, undefined]);
});

test('calls whose contexts differ share no answer', async () => {
  const batch = await batchOver(countingRouter().router);
  expect(await batch(['ofTenant', 'ofTenant'], { 0: 'a', 1: 'b' })).toEqual(['a', 'b']);
});

test('a server-side caller shares a look-up between parallel calls, and keeps it for no later one', async () => {
  const { find, router } = countingRouter();
  const request = fromFetch(new Request('http://localhost', { headers: { cookie: 'sid=1' } }), new Headers());
  const caller = router.createCaller({ request });
  await Promise.all([caller.me(), caller.me()]);
  expect(find).toHaveBeenCalledOnce();
  find.mockReturnValue(null);
  await expect(caller.me()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
});
