import { expect, test, vi } from 'vitest';
import { createLimiter, rateLimited } from '../index.ts';
import { contextOf } from '../testing/harness.ts';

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
  expect(build('api', 0)).toThrow('limit must');
});
