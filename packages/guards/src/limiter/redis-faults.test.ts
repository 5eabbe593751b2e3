import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '@postern/testkit/daemon';
import { lacks } from '@postern/testkit/programs';
import { startRedis, type TestRedis } from '@postern/testkit/redis';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import type { Limiter } from '../index.ts';
import { burst, passed, sources, testLimiter } from '../testing/limiters.ts';

const RATE = { limit: 5, windowMs: 600_000 };
const deadlineMs = 700;

function backOnRedis(limiter: Limiter) {
  const source = async () => (await limiter.check('poll', RATE)).source;
  return expect.poll(source, { timeout: 30_000 }).toBe('redis');
}

/** Whether the check is decided before the event loop turns, and so without any I/O or timer. */
function answersAtOnce(limiter: Limiter) {
  const turned = new Promise((resolve) => setImmediate(resolve, false));
  return Promise.race([turned, limiter.check('other', RATE).then(() => true)]);
}

test('with no Redis at the address, memory limits', async () => {
  const limiter = testLimiter({ redis: `redis://127.0.0.1:${await freePort()}` });
  const decisions = await burst(limiter, 'k', RATE, 8);
  expect([passed(decisions), sources(decisions), limiter.events]).toEqual([
    5,
    ['memory'],
    ['limiter_degraded'],
  ]);
});

describe.skipIf(lacks('redis'))('when Redis fails', () => {
  let redis: TestRedis;
  beforeEach(async () => {
    redis = await startRedis();
  });
  afterEach(() => redis.stop());

  const faults: [string, () => unknown, () => unknown][] = [
    ['killed', () => redis.kill(), () => redis.restart()],
    ['frozen', () => redis.freeze(), () => redis.thaw()],
    [
      'full',
      () => redis.command('CONFIG', 'SET', 'maxmemory', '1'),
      () => redis.command('CONFIG', 'SET', 'maxmemory', '0'),
    ],
    [
      'read-only',
      async () => redis.command('REPLICAOF', '127.0.0.1', `${await freePort()}`),
      () => redis.command('REPLICAOF', 'NO', 'ONE'),
    ],
  ];

  function defaultClient() {
    const client = new Redis(redis.url).on('error', () => {});
    onTestFinished(() => client.disconnect());
    return client;
  }

  async function nodeRedisClient() {
    const client = createClient({ url: redis.url }).on('error', () => {});
    onTestFinished(() => client.destroy());
    return client.connect();
  }

  describe.each([
    ['a URL', () => redis.url],
    ['a client with default settings', defaultClient],
    ['node-redis', nodeRedisClient],
  ])('given %s', (_given, connect) => {
    test.each(faults)(
      '%s: the limit holds, nothing is replayed, and it returns',
      async (_fault, cause, mend) => {
        const limiter = testLimiter({ redis: await connect(), deadlineMs });
        expect(sources(await burst(limiter, 'known', RATE, 3))).toEqual(['redis']);

        await cause();
        const [known, fresh] = await Promise.all([
          burst(limiter, 'known', RATE, 5),
          burst(limiter, 'new', RATE, 9),
        ]);
        expect([passed(known), passed(fresh), sources([...known, ...fresh])]).toEqual([2, 5, ['memory']]);
        expect(await answersAtOnce(limiter)).toBe(true);
        await delay(500);
        expect(limiter.events).toEqual(['limiter_degraded']);

        await mend();
        await backOnRedis(limiter);
        expect(limiter.events).toEqual(['limiter_degraded', 'limiter_recovered']);
        expect(await redis.command('KEYS', '*new')).toBe('');
        expect(await limiter.check('new', RATE)).toMatchObject({ allowed: false, source: 'redis' });
      },
    );
  });

  test.each(faults.slice(0, 2))(
    '%s before the first check: it is found later',
    async (_fault, cause, mend) => {
      await cause();
      const limiter = testLimiter({ redis: redis.url, deadlineMs });
      expect((await limiter.check('k', RATE)).source).toBe('memory');
      await mend();
      await backOnRedis(limiter);
    },
  );

  test('a stall of this process is not blamed on Redis', async () => {
    const limiter = testLimiter({ redis: redis.url, deadlineMs });
    await limiter.check('k', RATE);
    const pending = limiter.check('k', RATE);
    setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, deadlineMs + 100));
    expect([(await pending).source, limiter.events]).toEqual(['redis', []]);
  });
});
