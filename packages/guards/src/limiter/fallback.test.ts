import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import type { LimiterStore } from '../index.ts';
import { postgresStore } from '../postgres.ts';
import { burst, passed, sources, testLimiter } from '../testing/limiters.ts';
import { postgresForTests, redisForTests, type TestStore } from '../testing/stores.ts';
import { redisStore } from './redis/redis-store.ts';

const RATE = { limit: 3, windowMs: 600_000 };

describe.each([
  ['redis', redisForTests],
  ['postgres', postgresForTests],
] as const)('with %s behind a store of its own', (program, open) => {
  describe.skipIf(lacks(program))('a replica', () => {
    let shared: TestStore;
    beforeAll(async () => {
      shared = await open();
    });
    beforeEach(() => shared.empty().then(() => {}));
    afterAll(() => shared.stop());

    /** A replica whose line to the store can be cut. */
    function replica(traits: Partial<LimiterStore> = {}) {
      const { redis, postgres } = shared.options[0]!;
      const real = redis ? redisStore(redis, 'rl:') : postgresStore(postgres!);
      const line = { isCut: false };
      const run: LimiterStore['run'] = (...args) =>
        line.isCut ? Promise.reject(new Error('cut')) : real.run(...args);
      const limiter = testLimiter({ store: { name: 'own', run, ...traits } });
      async function mend() {
        line.isCut = false;
        await expect
          .poll(async () => (await limiter.peek('poll', RATE)).source, { timeout: 30_000 })
          .toBe('own');
      }
      return { ...limiter, line, mend };
    }

    test("heeds another's reset, and goes on from there when the store is lost", async () => {
      const [first, second] = [replica(), replica()];
      expect(passed(await burst(first, 'k', RATE, 5))).toBe(3);
      await second.reset('k', RATE);
      expect(await first.check('k', RATE)).toMatchObject({ allowed: true, remaining: 2, source: 'own' });
      await first.check('k', RATE);

      first.line.isCut = true;
      const decisions = await burst(first, 'k', RATE, 5);
      expect([passed(decisions), sources(decisions), first.events]).toEqual([
        1,
        ['memory'],
        ['limiter_degraded'],
      ]);
    });

    test('tells the store of a reset that it missed, which spares the calls made since', async () => {
      const [first, second] = [replica(), replica()];
      await burst(second, 'k', RATE, 2);
      await new Promise((resolve) => setTimeout(resolve, 20));
      first.line.isCut = true;
      await first.reset('k', RATE);
      // The reset's moment is known to within the time that its message takes.
      await new Promise((resolve) => setTimeout(resolve, 1500));
      await second.check('k', RATE);
      await first.mend();
      expect((await second.peek('k', RATE)).remaining).toBe(2);
    });

    test('still counts what it let through meanwhile, and leaves the store no charge for a refusal', async () => {
      const [first, second] = [replica(), replica()];
      first.line.isCut = true;
      await first.check('k', { ...RATE, cost: 3 });
      await first.mend();
      expect(
        (
          await first.checkAll([
            { key: 'other', ...RATE },
            { key: 'k', ...RATE },
          ])
        ).allowed,
      ).toBe(false);
      const left = [await second.peek('other', RATE), await second.peek('k', RATE)];
      expect(left.map(({ remaining }) => remaining)).toEqual([3, 3]);
      expect(first.events).toEqual(['limiter_degraded', 'limiter_recovered']);
    });

    test('that may be stopped between requests finds the store again with no timer of its own', async () => {
      const first = replica({ serverless: true });
      first.line.isCut = true;
      await first.check('k', RATE);
      first.line.isCut = false;
      await new Promise((resolve) => setTimeout(resolve, 2100));
      expect(first.events).toEqual(['limiter_degraded']);
      expect((await first.check('k', RATE)).source).toBe('own');
    });
  });
});

test.each<[string, LimiterStore['run'], string]>([
  ['never answers', () => new Promise(() => {}), 'no answer within 30 ms'],
  ['answers with too little', async () => [], 'it must answer with one state for each charge'],
  ['quotes the command', () => Promise.reject(new Error('ERR full, command was: ["rl:ada"]')), 'ERR full'],
])('a store that %s gets the fallback and an event', async (_fault, run, reason) => {
  const onEvent = vi.fn();
  const limiter = testLimiter({ store: { name: 'own', run }, deadlineMs: 30, onEvent });
  expect(passed(await burst(limiter, 'k', RATE, 5))).toBe(3);
  const message = expect.stringContaining(`own is unavailable (${reason}).`);
  expect(onEvent.mock.calls).toEqual([[{ type: 'limiter_degraded', message }]]);
});
