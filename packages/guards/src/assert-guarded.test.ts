import { lazy } from '@trpc/server';
import { expect, test } from 'vitest';
import {
  anyUser,
  assertGuarded,
  createLimiter,
  describeGuards,
  linkToken,
  loadLazyRouters,
  publicBecause,
  rateLimited,
  withPermission,
} from './index.ts';
import { asAda, t } from './testing/harness.ts';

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
