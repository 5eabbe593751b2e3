import { initTRPC, lazy, TRPCError } from '@trpc/server';
import { expect, test } from 'vitest';
import {
  anyUser,
  assertGuarded,
  createLimiter,
  declareGuard,
  defineGuard,
  describeGuards,
  linkToken,
  loadLazyRouters,
  publicBecause,
  rateLimited,
  withPermission,
} from './index.ts';
import { asAda, contextOf, t } from './testing/harness.ts';

const policy = { name: 'api', limit: 1, windowMs: 1000 };
const limit = rateLimited({ limiter: createLimiter(), policy, key: () => 'all' });
const answer = () => 1;
const guarded = {
  edit: t.procedure
    .use(asAda)
    .use(withPermission({ level: 'write', target: () => 'p', lookup: () => null, describe: 'post' }))
    .use(limit)
    .mutation(answer),
  me: t.procedure.use(asAda).use(anyUser('own data')).query(answer),
  shared: t.procedure.use(linkToken({ find: () => null })).query(answer),
  health: t.procedure.use(publicBecause('no data')).query(answer),
};

test('names every unguarded procedure and route, and no other', () => {
  const router = t.router({
    ...guarded,
    a: t.router({ b: { c: t.router({ deep: t.procedure.query(answer) }) } }),
    feed: t.procedure.subscription(async function* () {}),
    limitedOnly: t.procedure.use(limit).query(answer),
    claimsSo: t.procedure.meta({ kind: 'public' }).query(answer),
  });
  const routes = { 'GET /open': [], 'GET /closed': [asAda] };
  const offenders = ['a.b.c.deep', 'feed', 'limitedOnly', 'claimsSo', 'GET /open'];
  const lines = offenders.map((name) => `  ${name} has no authorising guard\n`).join('');
  expect(() => assertGuarded(router, { routes })).toThrow(`Unguarded procedures:\n${lines}Add a guard`);
  expect(() => assertGuarded(t.router(guarded), { requirePermission: true })).not.toThrow();
});

test('authed alone is enough, unless a permission is required', () => {
  const router = t.router({ list: t.procedure.use(asAda).query(answer) });
  expect(() => assertGuarded(router)).not.toThrow();
  expect(() => assertGuarded(router, { requirePermission: true })).toThrow(
    'list is open to every signed-in user',
  );
});

test('a lazy router cannot hide a procedure', async () => {
  const inner = t.router({ open: t.procedure.query(answer) });
  const router = t.router({ outer: lazy(async () => t.router({ inner: lazy(async () => inner) })) });
  expect(() => assertGuarded(router)).toThrow('outer is a lazy router');
  await loadLazyRouters(router);
  expect(() => assertGuarded(router)).toThrow('outer.inner.open has no authorising guard');
});

test('describes the guards in the order they run', () => {
  expect(describeGuards(guarded.edit)).toEqual([
    { kind: 'authed', credentials: ['session'] },
    { kind: 'permission', level: 'write', target: 'post' },
    { kind: 'rateLimit', policy },
  ]);
});

test('a marker needs a reason', () => {
  expect(() => publicBecause(' ')).toThrow('Give the reason');
});

test("a base's reason to be public does not excuse a procedure that goes on to authed", () => {
  const base = t.procedure.use(publicBecause('most of the site is'));
  const router = t.router({ home: base.query(answer), secret: base.use(asAda).query(answer) });
  expect(() => assertGuarded(router, { requirePermission: true })).toThrow(
    'Unguarded procedures:\n  secret is open to every signed-in user\nAdd',
  );
});

test("a guard of one's own counts, adds to the context, and refuses if it answers as a predicate would", async () => {
  const own = (decide: () => object) =>
    t.procedure.use(defineGuard({ kind: 'permission', name: 'own' }, decide));
  const router = t.router({
    adds: own(() => ({ plan: 'paid' })).query(({ ctx }) => ctx),
  });
  assertGuarded(router, { requirePermission: true });
  expect(describeGuards(router.adds)).toEqual([{ kind: 'permission', name: 'own' }]);
  expect(await router.createCaller(contextOf()).adds()).toMatchObject({ plan: 'paid' });
  for (const no of [false, null, 0, '']) {
    const caller = t.router({ saysNo: own(() => no as never).query(answer) }).createCaller(contextOf());
    await expect(caller.saysNo()).rejects.toMatchObject({ reason: 'forbidden' });
  }
});

test('an app with a context and middlewares of its own can declare them, and its shared base stays unguarded', async () => {
  const app = initTRPC.context<{ session: { user: string } | null }>().create();
  const base = app.procedure.use(({ next }) => next());
  const isAuthed = app.middleware(({ ctx, next }) => {
    if (!ctx.session) throw new TRPCError({ code: 'UNAUTHORIZED' });
    return next({ ctx: { session: ctx.session } });
  });
  const router = app.router({
    byBase: declareGuard({ kind: 'authed' }, base.use(isAuthed)).query(({ ctx }) => ctx.session.user),
    byMiddleware: base.use(declareGuard({ kind: 'authed' }, isAuthed)).query(({ ctx }) => ctx.session.user),
    hello: declareGuard({ kind: 'public', reason: 'a greeting' }, base).query(answer),
    forgotten: base.query(answer),
  });
  expect(() => assertGuarded(router)).toThrow(
    'Unguarded procedures:\n  forgotten has no authorising guard\nAdd',
  );
  const caller = router.createCaller({ session: { user: 'ada' } });
  expect([await caller.byBase(), await caller.byMiddleware()]).toEqual(['ada', 'ada']);
  await expect(router.createCaller({ session: null }).byBase()).rejects.toMatchObject({
    code: 'UNAUTHORIZED',
  });
});
