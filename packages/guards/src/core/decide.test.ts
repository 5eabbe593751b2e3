import { expect, test } from 'vitest';
import { createLimiter, type GuardDecision, rateLimited, withPermission } from '../index.ts';
import { ADA_HEADERS, asAda, contextOf, t } from '../testing/harness.ts';

test.each([
  [() => ({ level: 'write' as const }), { outcome: 'allowed' }],
  [() => null, { outcome: 'refused', reason: 'forbidden' }],
  [() => Promise.reject(new Error('down')), { outcome: 'failed', reason: 'INTERNAL_SERVER_ERROR' }],
])('each decision is told with its times, and with no token: %#', async (lookup, outcome) => {
  const edit = t.procedure
    .use(asAda)
    .use(
      rateLimited({
        limiter: createLimiter(),
        policy: { name: 'api', limit: 5, windowMs: 1000 },
        key: () => 'k',
      }),
    )
    .use(withPermission({ level: 'write', describe: 'post', target: () => 'p', lookup }))
    .mutation(() => 1);
  const decisions: GuardDecision[] = [];
  const ctx = {
    ...contextOf(ADA_HEADERS),
    onGuardDecision: (decision: GuardDecision) => decisions.push(decision),
  };
  await t
    .router({ edit })
    .createCaller(ctx)
    .edit()
    .catch(() => {});

  const aboutNow = expect.closeTo(Date.now(), -5);
  const common = {
    path: 'edit',
    type: 'mutation',
    isRecheck: false,
    outcome: 'allowed',
    startTime: aboutNow,
    endTime: aboutNow,
  };
  expect(decisions).toEqual([
    { ...common, guard: 'authed', credential: 'session' },
    { ...common, guard: 'rateLimit', policy: 'api', remaining: 4, source: 'memory' },
    { ...common, guard: 'permission', level: 'write', target: 'post', ...outcome },
  ]);
  expect(decisions.every(({ startTime, endTime }) => endTime >= startTime)).toBe(true);
});
