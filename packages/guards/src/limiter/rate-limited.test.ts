import { TRPCError } from '@trpc/server';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createLimiter, describeGuards, type Limiter, rateLimited } from '../index.ts';
import { ADA_HEADERS, asAda, contextOf, t } from '../testing/harness.ts';

const policyOf = (name: string, limit: number) => ({ name, limit, windowMs: 60_000 });

test('the headers list each policy of a request at its tightest', async () => {
  const [limiter, ctx] = [createLimiter(), contextOf()];
  const guard = (name: string, key: string) =>
    rateLimited({ limiter, policy: policyOf(name, 5), key: () => key });
  for (const each of [guard('a', 'x'), guard('a', 'x'), guard('a', 'y'), guard('b', 'x')])
    await each.check(ctx);
  expect(ctx.sent).toEqual({
    'ratelimit-policy': '"a";q=5;w=60, "b";q=5;w=60',
    ratelimit: '"a";r=3;t=60, "b";r=4;t=60',
  });
});

test('a refusal reaches the hook, and a hook that throws changes nothing', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const limiter = createLimiter();
  const guard = rateLimited({ limiter: () => limiter, policy: () => policyOf('api', 1), key: () => 'k' });
  const onGuardEvent = vi.fn(() => {
    throw new Error('metrics are down');
  });
  const ctx = { ...contextOf(), onGuardEvent };
  await guard.check(ctx);
  await expect(guard.check(ctx)).rejects.toMatchObject({ reason: 'rate_limited' });
  expect(onGuardEvent).toHaveBeenCalledWith({
    type: 'refused',
    guard: 'rateLimit',
    reason: 'rate_limited',
    policy: 'api',
  });
  expect(warn).toHaveBeenCalledOnce();
});

test('a policy that could not be sent or enforced is refused when the router is built', () => {
  const build = (name: string, limit: number) => () =>
    rateLimited({ limiter: createLimiter(), policy: policyOf(name, limit), key: () => 'k' });
  expect(build('a"b', 1)).toThrow("A policy's name");
  expect(build('api', -1)).toThrow('limit must');
});

const key = () => 'k';
const outcomes = async (calls: Promise<unknown>[]) =>
  (await Promise.allSettled(calls)).map((each) => (each.status === 'fulfilled' ? 'ok' : each.reason.code));

test('a policy may be async and see the input, and a call may cost several units', async () => {
  const router = t.router({
    ask: t.procedure
      .input(z.object({ plan: z.string(), tokens: z.number() }))
      .use(
        rateLimited({
          limiter: createLimiter(),
          policy: async (_ctx, { plan }) => policyOf(plan, plan === 'paid' ? 1000 : 10),
          cost: (_ctx, input) => input.tokens,
          key,
        }),
      )
      .query(() => 1),
  });
  const ctx = contextOf();
  const ask = (plan: string, tokens: number) => router.createCaller(ctx).ask({ plan, tokens });
  await ask('paid', 600);
  expect(ctx.sent.ratelimit).toBe('"paid";r=400;t=60');
  await expect(ask('paid', 401)).rejects.toMatchObject({ retryAfterMs: expect.closeTo(60_000, -5) });
  await ask('paid', 400);
  await expect(ask('free', 11)).rejects.toMatchObject({ reason: 'rate_limited', retryAfterMs: undefined });
  await expect(ask('free', -5)).rejects.toThrow('cost must');
});

test.each([null, [], policyOf('all', Number.POSITIVE_INFINITY)].map((each) => [each]))(
  'the policy %j is no limit, and sets no header',
  async (policy) => {
    const ctx = contextOf();
    await rateLimited({ limiter: createLimiter(), policy: () => policy, key }).check(ctx);
    expect(ctx.sent).toEqual({});
  },
);

test('a limit of zero refuses with no time to come back, and a missing policy lets nobody in', async () => {
  const [limiter, ctx] = [createLimiter(), contextOf()];
  const none = rateLimited({ limiter, policy: policyOf('none', 0), key });
  await expect(none.check(ctx)).rejects.toMatchObject({ httpStatus: 429 });
  expect(ctx.sent).toEqual({ 'ratelimit-policy': '"none";q=0;w=60', ratelimit: '"none";r=0;t=60' });
  await expect(rateLimited({ limiter, policy: () => undefined as never, key }).check(ctx)).rejects.toThrow(
    'give null',
  );
});

const DAY = { name: 'day', limit: 5, windowMs: 86_400_000 };
const BURST = { name: 'burst', limit: 1, windowMs: 200 };

test.each(['one guard', 'two guards'])('5 a day and 1 in 200 ms, in %s, lock nobody out', async (form) => {
  let time = 0;
  const limiter = createLimiter({ now: () => time });
  const limit = (policy: typeof DAY | (typeof DAY)[]) => rateLimited({ limiter, policy, key });
  const base =
    form === 'one guard'
      ? t.procedure.use(limit([DAY, BURST]))
      : t.procedure.use(limit(DAY)).use(limit(BURST));
  const router = t.router({ send: base.mutation(() => 1) });
  const send = () => router.createCaller(contextOf()).send();
  expect(describeGuards(router.send).map(({ policy }) => policy)).toEqual([DAY, BURST]);

  await send();
  for (let count = 0; count < 5; count++) {
    await expect(send()).rejects.toMatchObject({ details: { policy: 'burst' }, retryAfterMs: 200 });
  }
  for (time = 200; time < 1000; time += 200) await send();
  await expect(send()).rejects.toMatchObject({ details: { policy: 'day' } });
});

test('a limit keeps its charge if a credential was looked up, or the handler ran, before the refusal', async () => {
  const limiter = createLimiter();
  const [first, closed] = [DAY, policyOf('closed', 0)].map((policy) => rateLimited({ limiter, policy, key }));
  const inner = t.router({ closed: t.procedure.use(closed!).query(() => 1) });
  const router = t.router({
    lookUp: t.procedure
      .use(first!)
      .use(asAda)
      .use(closed!)
      .query(() => 1),
    nested: t.procedure.use(first!).query(({ ctx }) => inner.createCaller(ctx).closed()),
  });
  const caller = router.createCaller(contextOf(ADA_HEADERS));
  expect(await outcomes([caller.lookUp(), caller.nested()])).toEqual(Array(2).fill('TOO_MANY_REQUESTS'));
  expect((await limiter.peek('day:k', DAY)).remaining).toBe(3);
});

function signInRouter(count: 'failures' | ((error: TRPCError) => boolean)) {
  const tried = vi.fn();
  const signIn = t.procedure
    .use(rateLimited({ limiter: createLimiter(), policy: policyOf('sign-in', 3), key, count }))
    .input(z.string())
    .mutation(async ({ input }) => {
      tried();
      await new Promise((resolve) => setImmediate(resolve));
      if (input !== 'right') throw new TRPCError({ code: input === 'outage' ? 'TIMEOUT' : 'UNAUTHORIZED' });
    });
  return { tried, signIn: t.router({ signIn }).createCaller(contextOf()).signIn };
}

test('counting failures lets any number of calls succeed, and a parallel burst finds no gap', async () => {
  const { tried, signIn } = signInRouter('failures');
  for (let count = 0; count < 10; count++) await signIn('right');
  tried.mockClear();
  await outcomes(Array.from({ length: 50 }, () => signIn('wrong')));
  expect(tried).toHaveBeenCalledTimes(3);
  await expect(signIn('right')).rejects.toMatchObject({ code: 'TOO_MANY_REQUESTS' });
});

test('a function picks the failures that count', async () => {
  const { signIn } = signInRouter((error) => error.code === 'UNAUTHORIZED');
  for (let count = 0; count < 5; count++)
    await expect(signIn('outage')).rejects.toMatchObject({ code: 'TIMEOUT' });
  for (let count = 0; count < 3; count++) await outcomes([signIn('wrong')]);
  expect(await outcomes([signIn('right')])).toEqual(['TOO_MANY_REQUESTS']);
});

test("a limiter of one's own, or one that wraps ours, still decides, and is never handed a cost to ignore", async () => {
  const policy = policyOf('api', 5);
  const check = vi.fn(async () => ({
    allowed: false,
    remaining: 0,
    retryAfterMs: 7,
    source: 'memory' as const,
  }));
  const own: Limiter = { check, close: async () => {} };
  for (const limiter of [own, { ...createLimiter(), check }]) {
    await expect(rateLimited({ limiter, policy, key }).check(contextOf())).rejects.toMatchObject({
      retryAfterMs: 7,
    });
  }
  expect(check.mock.calls).toEqual(Array(2).fill(['api:k', policy]));
  await expect(rateLimited({ limiter: own, policy, key, cost: 2 }).check(contextOf())).rejects.toThrow(
    'reserve()',
  );
});
