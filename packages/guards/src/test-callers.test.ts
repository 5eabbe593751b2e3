import { expect, test } from 'vitest';
import { z } from 'zod';
import { allowIf, chainGuards, createLimiter, type GuardContext, linkToken, rateLimited } from './index.ts';
import { createTestCallers } from './test-callers.ts';
import { ADA_HEADERS, asAda, contextOf, t } from './testing/harness.ts';

const expiresAt = new Date('2030-01-01T00:00:00Z');
const hourly = rateLimited({
  limiter: createLimiter(),
  policy: { name: 'hourly', limit: 1, windowMs: 3_600_000 },
  key: (ctx: GuardContext & { user: { id: string } }) => ctx.user.id,
});
const router = t.router({
  posts: {
    edit: t.procedure
      .use(chainGuards(asAda, hourly))
      .input(z.string().trim())
      .use(allowIf('author', (ctx, author) => ctx.user.id === author))
      .mutation(({ input }) => `edited ${input}`),
  },
  shared: t.procedure.use(linkToken({ find: () => ({ expiresAt }) })).query(() => 'shared'),
});

test('any user can call, and parsers, permissions and limits still decide, by the clock', async () => {
  const { as, clock, events } = createTestCallers(router, {});
  expect(await as({ id: 'bob' }).posts.edit(' bob ')).toBe('edited bob');
  await expect(as({ id: 'cy' }).posts.edit('bob')).rejects.toMatchObject({ reason: 'forbidden' });
  clock.advance(3_599_999);
  await expect(as({ id: 'bob' }).posts.edit('bob')).rejects.toMatchObject({ retryAfterMs: 1 });
  clock.advance(1);
  await as({ id: 'bob' }).posts.edit('bob');
  expect(events).toMatchObject([{ reason: 'forbidden', path: 'posts.edit' }, { reason: 'rate_limited' }]);
});

test('a stranger meets the real authenticators, and links expire by the clock', async () => {
  const { asStranger, clock } = createTestCallers(router, {});
  await expect(asStranger().posts.edit('ada')).rejects.toMatchObject({ reason: 'unauthenticated' });
  expect(await asStranger({ headers: ADA_HEADERS }).posts.edit('ada')).toBe('edited ada');
  const holder = asStranger({ headers: { authorization: 'Bearer made-up' } });
  clock.set(expiresAt.getTime() - 1);
  expect(await holder.shared()).toBe('shared');
  clock.set(expiresAt);
  await expect(holder.shared()).rejects.toMatchObject({ reason: 'link_expired' });
});

test('the router itself is left as it was', async () => {
  await createTestCallers(router, {}).as({ id: 'ada' }).posts.edit('ada');
  await expect(router.createCaller(contextOf()).posts.edit('ada')).rejects.toMatchObject({ httpStatus: 401 });
  expect(await router.createCaller(contextOf(ADA_HEADERS)).posts.edit('ada')).toBe('edited ada');
});
