import { expect, expectTypeOf, test } from 'vitest';
import { chainGuards, createLimiter, describeGuards, type GuardContext, rateLimited } from './index.ts';
import { ADA_HEADERS, asAda, contextOf, t } from './testing/harness.ts';

function setUp() {
  const oncePerUser = rateLimited({
    limiter: createLimiter(),
    policy: { name: 'once', limit: 1, windowMs: 60_000 },
    key: (ctx: GuardContext & { user: { id: string } }) => ctx.user.id,
  });
  const chain = chainGuards(asAda, oncePerUser);
  return { chain, router: t.router({ me: t.procedure.use(chain).query(({ ctx }) => ctx.user.id) }) };
}

test('the second guard and the handler see what the first added, and either guard can refuse', async () => {
  const { router } = setUp();
  const [stranger, ada] = [contextOf(), contextOf(ADA_HEADERS)];
  await expect(router.createCaller(stranger).me()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  const id = await router.createCaller(ada).me();
  expectTypeOf(id).toEqualTypeOf<string>();
  expect(id).toBe('ada');
  await expect(router.createCaller(ada).me()).rejects.toMatchObject({ code: 'TOO_MANY_REQUESTS' });
  expect([...stranger.events, ...ada.events]).toMatchObject([
    { guard: 'authed', path: 'me' },
    { guard: 'rateLimit', path: 'me' },
  ]);
});

test('a chain is described as its guards, and works outside tRPC', async () => {
  const { chain, router } = setUp();
  expect(describeGuards(router.me).map(({ kind }) => kind)).toEqual(['authed', 'rateLimit']);
  expect(await chain.check(contextOf(ADA_HEADERS))).toMatchObject({ user: { id: 'ada' } });
});

test('a limit that picks the failures that count hears of a refusal within its chain', async () => {
  const outagesOnly = rateLimited({
    limiter: createLimiter(),
    policy: { name: 'once', limit: 1, windowMs: 60_000 },
    key: () => 'all',
    count: (error) => error.code === 'SERVICE_UNAVAILABLE',
  });
  const router = t.router({ me: t.procedure.use(chainGuards(outagesOnly, asAda)).query(() => 'in') });
  await expect(router.createCaller(contextOf()).me()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
  expect(await router.createCaller(contextOf(ADA_HEADERS)).me()).toBe('in');
});
