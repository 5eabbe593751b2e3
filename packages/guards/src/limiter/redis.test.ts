import { setTimeout as delay } from 'node:timers/promises';
import { lacks } from '@postern/testkit/programs';
import { startRedis, startRedisCluster, type TestRedis } from '@postern/testkit/redis';
import fc from 'fast-check';
import { Cluster, Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { burst, passed, referenceModel, sources, testLimiter } from '../testing/limiters.ts';

const HOUR_MS = 3_600_000;
const RATE = { limit: 10, windowMs: HOUR_MS };

describe.skipIf(lacks('redis'))('on Redis', () => {
  let redis: TestRedis;
  let client: Redis;
  beforeAll(async () => {
    redis = await startRedis();
    client = new Redis(redis.url);
  });
  afterAll(async () => {
    client.disconnect();
    await redis.stop();
  });

  /** Redis's clock cannot be set, so time passes by making the stored hits older. */
  async function age(hours: number) {
    for (const key of await client.keys('*')) {
      const stamps = (await client.lrange(key, 0, -1)).map((stamp) => Number(stamp) - hours * HOUR_MS * 1000);
      await client
        .multi()
        .del(key)
        .rpush(key, ...stamps)
        .exec();
    }
  }

  test('agrees with the reference model', async () => {
    const step = fc.record({
      key: fc.constantFrom('a', '{b}'),
      limit: fc.integer({ min: 1, max: 12 }),
      windowMs: fc.constantFrom(2 * HOUR_MS, 720 * HOUR_MS),
      pauseHours: fc.constantFrom(0, 0, 1, 2, 719),
      count: fc.integer({ min: 1, max: 6 }),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
        await client.flushall();
        const model = referenceModel();
        let now = 0;
        for (const { key, pauseHours, count, ...rate } of steps) {
          await age(pauseHours);
          now += pauseHours * HOUR_MS;
          // Each step comes from a new replica, so that only Redis knows the past.
          for (const decision of await burst(testLimiter({ redis: client }), key, rate, count)) {
            const retryAfterMs = Math.round(decision.retryAfterMs / HOUR_MS) * HOUR_MS;
            expect({ ...decision, retryAfterMs }).toEqual({ ...model(key, rate, now), source: 'redis' });
          }
        }
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  test('of 100 checks at once from two replicas, exactly the limit passes', async () => {
    const replicas = [testLimiter({ redis: redis.url }), testLimiter({ redis: redis.url })];
    const decisions = (await Promise.all(replicas.map((replica) => burst(replica, 'race', RATE, 50)))).flat();
    expect([passed(decisions), sources(decisions)]).toEqual([10, ['redis']]);
  });

  test('replicas whose clocks differ by 10 s share one window', async () => {
    const rate = { limit: 4, windowMs: 9000 };
    const early = await burst(testLimiter({ redis: redis.url }), 'skew', rate, 3);
    vi.useFakeTimers({ toFake: ['Date', 'performance'], now: Date.now() + 10_000 });
    onTestFinished(() => void vi.useRealTimers());
    const late = await burst(testLimiter({ redis: redis.url }), 'skew', rate, 3);
    expect([passed(early), passed(late)]).toEqual([3, 1]);
  });

  test('a call passes once the delay it was given is over, however often it was refused', async () => {
    const rate = { limit: 1, windowMs: 1500 };
    const [first, second] = [testLimiter({ redis: client }), testLimiter({ redis: client })];
    await first.check('wait', rate);
    await delay(300);
    const refusals = await burst(second, 'wait', rate, 1);
    expect(passed(refusals)).toBe(0);
    await delay(refusals[0]!.retryAfterMs + 5);
    expect(await second.check('wait', rate)).toMatchObject({ allowed: true, source: 'redis' });
  });

  test('the checks of one turn share a script call, and every key expires', async () => {
    const limiter = testLimiter({ redis: client, prefix: 'turn:' });
    const evalsha = vi.spyOn(client, 'evalsha');
    await Promise.all(Array.from({ length: 20 }, (_, index) => limiter.check(`k${index}`, RATE)));
    expect(evalsha).toHaveBeenCalledOnce();
    const lifetimes = await Promise.all((await client.keys('turn:*')).map((key) => client.pttl(key)));
    expect(lifetimes.filter((ms) => ms > 0 && ms <= HOUR_MS + 1)).toHaveLength(20);
  });

  test('connects on the first check, and leaves a client it was given open', async () => {
    const lazy = new Redis(redis.url, { lazyConnect: true, enableOfflineQueue: false });
    onTestFinished(() => lazy.disconnect());
    const limiter = testLimiter({ redis: lazy });
    await delay(20);
    expect(lazy.status).toBe('wait');
    expect((await limiter.check('lazy', RATE)).source).toBe('redis');
    await limiter.close();
    expect(await lazy.ping()).toBe('PONG');
  });

  test('a Cluster decides, over all its nodes, whatever braces the keys hold', async () => {
    const cluster = await startRedisCluster();
    const clusterClient = new Cluster(cluster.addresses);
    onTestFinished(async () => {
      clusterClient.disconnect();
      await cluster.stop();
    });
    const replicas = [testLimiter({ redis: clusterClient }), testLimiter({ redis: clusterClient })];
    const bursts = replicas.flatMap((replica) =>
      Array.from({ length: 40 }, (_, index) => burst(replica, `{${index}}`, { limit: 2, windowMs: 1500 }, 2)),
    );
    const decisions = (await Promise.all(bursts)).flat();
    expect([passed(decisions), sources(decisions)]).toEqual([80, ['redis']]);
    const stats = await Promise.all(cluster.nodes.map((node) => node.command('INFO', 'commandstats')));
    expect(stats.filter((text) => text.includes('cmdstat_rpush'))).toHaveLength(3);
  });
});
