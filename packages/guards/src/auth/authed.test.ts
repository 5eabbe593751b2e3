import { expect, test, vi } from 'vitest';
import { authed, createToken, hashToken, sessionCookie } from '../index.ts';
import { ADA, asAda, contextOf } from '../testing/harness.ts';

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
