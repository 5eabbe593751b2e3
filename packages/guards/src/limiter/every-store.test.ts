import { lacks } from '@postern/testkit/programs';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { Decision } from '../index.ts';
import { burst, passed, referenceModel, sources, testLimiter } from '../testing/limiters.ts';
import {
  clusterForTests,
  memoryForTests,
  postgresForTests,
  redisForTests,
  type TestStore,
} from '../testing/stores.ts';

const HOUR_MS = 3_600_000;
const RATE = { limit: 10, windowMs: HOUR_MS };

const rate = fc.record({
  key: fc.constantFrom('a', '{b}\u0000', 'c'.repeat(500)),
  limit: fc.constantFrom(0, 1, 3, 8, 8, 12, 12, 12),
  windowMs: fc.constantFrom(2 * HOUR_MS, 2 * HOUR_MS, 720 * HOUR_MS),
  cost: fc.constantFrom(undefined, 1, 1, 0, 2, 3, 7),
});
const action = fc.record({
  kind: fc.constantFrom('check', 'check', 'check', 'checkAll', 'checkAll', 'refunded', 'peek', 'reset'),
  rates: fc.uniqueArray(rate, {
    minLength: 1,
    maxLength: 3,
    selector: ({ key, windowMs }) => key + windowMs,
  }),
  atOnce: fc.integer({ min: 1, max: 4 }),
  replica: fc.nat(11),
  pauseHours: fc.constantFrom(0, 0, 0, 1, 1, 2, 719),
});

describe.each([
  ['memory', 'memory', memoryForTests, false],
  ['Redis, by ioredis, node-redis, HTTP and a URL', 'redis', redisForTests, lacks('redis')],
  ['Redis Cluster, by ioredis, node-redis and a URL', 'redis', clusterForTests, lacks('redis')],
  ['PostgreSQL', 'postgres', postgresForTests, lacks('postgres')],
])('on %s', (_name, source, open, isMissing) => {
  describe.skipIf(isMissing)('the limiter', () => {
    let store: TestStore;
    beforeAll(async () => {
      store = await open();
    });
    beforeEach(() => store.empty().then(() => {}));
    afterAll(() => store.stop());
    const startReplicas = (now?: () => number) =>
      store.options.map((options) => testLimiter({ ...options, now }));

    test('lets exactly the limit of a race pass', async () => {
      const decisions = (
        await Promise.all(startReplicas().map((each) => burst(each, 'race', RATE, 100)))
      ).flat();
      expect([passed(decisions), sources(decisions)]).toEqual([10, [source]]);
    });

    test('agrees with the reference model', async () => {
      const inHours = ({ retryAfterMs, ...rest }: Decision) => ({
        ...rest,
        retryAfterMs: Math.round(retryAfterMs / HOUR_MS) * HOUR_MS,
      });
      const property = fc.asyncProperty(fc.array(action, { maxLength: 40, size: 'max' }), async (actions) => {
        await store.empty();
        let now = 0;
        const [model, replicas] = [referenceModel(), startReplicas(() => now + performance.now())];
        const expectSame = (ours: Decision[], theirs: object[]) =>
          expect(ours.map(inHours)).toEqual(theirs.map((decision) => ({ ...decision, source })));

        for (const { kind, rates, atOnce, replica, pauseHours } of actions) {
          if (pauseHours > 0) await store.age(pauseHours * HOUR_MS);
          now += pauseHours * HOUR_MS;
          const [limiter, first] = [replicas[replica % replicas.length]!, rates[0]!];
          if (kind === 'reset') {
            await limiter.reset(first.key, first);
            model.reset(first);
          } else if (kind === 'peek')
            expectSame([await limiter.peek(first.key, first)], [model.peek(first, now)]);
          else if (kind === 'check') {
            const calls = Array.from({ length: atOnce }, (_, index) => rates[index % rates.length]!);
            const decisions = await Promise.all(calls.map((each) => limiter.check(each.key, each)));
            expectSame(
              decisions,
              calls.flatMap((each) => model.reserve([each], now).decisions),
            );
          } else {
            const [ours, theirs] = [await limiter.reserve(rates), model.reserve(rates, now)];
            expect(ours.allowed).toBe(theirs.allowed);
            expectSame(ours.decisions, theirs.decisions);
            if (kind === 'refunded') await Promise.all([ours.refund(), ours.refund(), theirs.refund()]);
          }
        }
        await Promise.all(replicas.map((each) => each.close()));
      });
      await fc.assert(property, { seed: 14, numRuns: source === 'memory' ? 300 : 40, endOnFailure: true });
    });

    test('charges several limits together or not at all, in a race too', async () => {
      const replicas = startReplicas();
      const ratesOf = (user: string) => [
        { key: 'tenant', ...RATE },
        { key: user, limit: 4, windowMs: HOUR_MS },
      ];
      const users = ['ada', 'bob', 'cy'].flatMap((user) => Array<string>(20).fill(user));
      const decisions = await Promise.all(users.map((user) => replicas[0]!.checkAll(ratesOf(user))));
      expect(passed(decisions)).toBe(10);
      const left = await Promise.all(
        ['ada', 'bob', 'cy'].map((user) => replicas.at(-1)!.peek(user, ratesOf(user)[1]!)),
      );
      expect(left.reduce((sum, { remaining }) => sum + remaining, 0)).toBe(2);

      const pair = [
        { key: 'day', ...RATE },
        { key: 'burst', limit: 1, windowMs: HOUR_MS },
      ];
      const race = replicas.flatMap((each) => Array.from({ length: 20 }, () => each.checkAll(pair)));
      expect(passed(await Promise.all(race))).toBe(1);
      expect((await replicas[0]!.peek('day', RATE)).remaining).toBe(9);
    });

    test('adds up the costs of a bucket that is named twice', async () => {
      const [limiter] = startReplicas();
      const twice = (cost: number) =>
        limiter!.checkAll([
          { key: 'k', ...RATE, cost },
          { key: 'k', ...RATE, cost },
        ]);
      expect([(await twice(6)).allowed, (await twice(5)).allowed]).toEqual([false, true]);
      expect((await limiter!.checkAll([])).allowed).toBe(true);
    });

    test('takes a cost of billions as one hit, and finds the delay behind hundreds', async () => {
      const [limiter] = startReplicas();
      const huge = { limit: 5e12, windowMs: HOUR_MS };
      await Promise.all(Array.from({ length: 200 }, () => limiter!.check('k', { ...huge, cost: 2e10 })));
      expect(await limiter!.check('k', { ...huge, cost: 4.9e12 })).toEqual({
        allowed: false,
        remaining: 1e12,
        retryAfterMs: expect.closeTo(HOUR_MS, -6),
        source,
      });
    });
  });
});
