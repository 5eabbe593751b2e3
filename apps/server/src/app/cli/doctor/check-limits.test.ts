import { freePort } from '@postern/testkit/daemon';
import { lacks } from '@postern/testkit/programs';
import { startRedis, startRedisCluster } from '@postern/testkit/redis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readSettings } from '../../../platform/settings.ts';
import { createStorage } from '../../../testing/storage.ts';
import { checkLimits } from './check-limits.ts';

const examine = (env: object) => checkLimits(readSettings({ ...env }));

describe.skipIf(lacks('redis'))('the doctor', () => {
  it('finds a Redis that answers and cannot count, and names the cause', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    expect((await examine({ REDIS_URL: redis.url }))[0]).toBe('ok');

    await redis.command('ACL', 'SETUSER', 'timeless', 'on', '>made-up', '~*', '+@all', '-time');
    const REDIS_URL = redis.url.replace('//', '//timeless:made-up@');
    expect(await examine({ REDIS_URL })).toEqual([
      'failed',
      expect.stringMatching(/can't run this command|no permissions/),
    ]);

    await redis.command('REPLICAOF', '127.0.0.1', `${await freePort()}`);
    expect(await examine({ REDIS_URL: redis.url })).toEqual(['failed', expect.stringContaining('READONLY')]);
  });

  it('is content with a Cluster', async () => {
    const cluster = await startRedisCluster();
    onTestFinished(() => cluster.stop());
    expect((await examine({ REDIS_URL: cluster.nodes[0]!.url }))[0]).toBe('ok');
  });
});

it.skipIf(lacks('postgres'))('the doctor has PostgreSQL count, where the limits are kept there', async () => {
  expect((await examine({ ...(await createStorage()), RATE_LIMIT_STORE: 'postgres' }))[0]).toBe('ok');
});
