import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createServer } from 'node:tls';
import { createCertificate } from '@postern/testkit/certificate';
import { lacks } from '@postern/testkit/programs';
import { startRedis, startRedisCluster, type TestRedis } from '@postern/testkit/redis';
import { Cluster, Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { burst, passed, sources, testLimiter } from '../testing/limiters.ts';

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

  test('hits that the first release stored still count', async () => {
    const stamp = `${Date.now()}000`;
    await client.rpush(`rl:${HOUR_MS}:old`, stamp, stamp, stamp);
    const decision = await testLimiter({ redis: client }).check('old', { ...RATE, cost: 2 });
    expect(decision).toMatchObject({ remaining: 5, source: 'redis' });
  });

  test('a user who may not read the clock is named as the cause', async () => {
    await client.call('ACL', 'SETUSER', 'timeless', 'on', '>made-up', '~*', '+@all', '-time');
    const onEvent = vi.fn();
    const limiter = testLimiter({ redis: redis.url.replace('//', '//timeless:made-up@'), onEvent });
    expect((await limiter.check('k', RATE)).source).toBe('memory');
    expect(onEvent.mock.calls[0]![0].message).toMatch(/can't run this command|no permissions/);
  });

  test('a Cluster decides, over all its nodes, whatever braces the keys hold', async () => {
    const cluster = await startRedisCluster();
    const clusterClient = new Cluster(cluster.addresses);
    onTestFinished(async () => {
      clusterClient.disconnect();
      await cluster.stop();
    });
    const replicas = [testLimiter({ redis: clusterClient }), testLimiter({ redis: cluster.nodes[1]!.url })];
    const bursts = replicas.flatMap((replica) =>
      Array.from({ length: 40 }, (_, index) =>
        burst(replica, `{${index}}`, { limit: 2, windowMs: 61_500 }, 2),
      ),
    );
    const decisions = (await Promise.all(bursts)).flat();
    expect([passed(decisions), sources(decisions)]).toEqual([80, ['redis']]);
    const stats = await Promise.all(cluster.nodes.map((node) => node.command('INFO', 'commandstats')));
    expect(stats.filter((text) => text.includes('cmdstat_rpush'))).toHaveLength(3);
  });
});

test.skipIf(lacks('openssl'))('a rediss:// URL names its host in the handshake', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'postern-sni-'));
  const SNICallback = vi.fn((_name, done) => done(null));
  const server = createServer({ ...createCertificate(folder, 'localhost'), SNICallback }).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server, 'listening');
  const limiter = testLimiter({ redis: `rediss://localhost:${(server.address() as AddressInfo).port}` });
  // Nobody vouches for this certificate, so it must not get further than the handshake.
  expect((await limiter.check('k', RATE)).source).toBe('memory');
  expect(SNICallback.mock.calls[0]![0]).toBe('localhost');
});
