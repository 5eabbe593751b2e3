import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { startPostgres } from '@postern/testkit/postgres';
import { startRedis, startRedisCluster } from '@postern/testkit/redis';
import { Cluster, Redis } from 'ioredis';
import pg from 'pg';
import { createClient, createCluster } from 'redis';
import type { LimiterOptions } from '../index.ts';

export interface TestStore {
  /** One for each kind of client. Replicas take them in turn. */
  options: LimiterOptions[];
  /** A store's clock cannot be set, so time passes by making what it holds older. */
  age(ms: number): Promise<unknown>;
  empty(): Promise<unknown>;
  stop(): Promise<void>;
}

async function ageRedis(client: Redis, ms: number) {
  const older = (time: string) => `${Number(time) - ms * 1000}`;
  for (const key of await client.keys('*')) {
    const entries = (await client.lrange(key, 0, -1)).map((entry) => entry.replace(/\d{16}/, older));
    await client
      .multi()
      .del(key)
      .rpush(key, ...entries)
      .exec();
  }
}

/** As hosted Redis offers it: a command in JSON, and its reply. */
async function serveOverHttp(client: Redis) {
  const server = createServer(async (req, res) => {
    const [command, ...args] = (await json(req)) as string[];
    res.end(JSON.stringify(await client.call(command!, ...args)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  async function evaluate(script: string, keys: string[], args: string[]) {
    const body = JSON.stringify(['EVAL', script, keys.length, ...keys, ...args]);
    return (await fetch(url, { method: 'POST', body })).json();
  }
  return { server, evaluate };
}

export async function redisForTests(): Promise<TestStore> {
  const redis = await startRedis();
  const [client, nodeRedis] = [new Redis(redis.url), await createClient({ url: redis.url }).connect()];
  const { server, evaluate } = await serveOverHttp(client);
  return {
    options: [{ redis: client }, { redis: nodeRedis }, { redis: evaluate }, { redis: redis.url }],
    age: (ms) => ageRedis(client, ms),
    empty: () => client.flushall(),
    async stop() {
      server.close();
      client.disconnect();
      nodeRedis.destroy();
      await redis.stop();
    },
  };
}

export async function clusterForTests(): Promise<TestStore> {
  const cluster = await startRedisCluster();
  const nodes = cluster.nodes.map(({ url }) => new Redis(url));
  const client = new Cluster(cluster.addresses);
  const nodeRedis = await createCluster({ rootNodes: cluster.nodes.map(({ url }) => ({ url })) }).connect();
  return {
    options: [{ redis: client }, { redis: nodeRedis }, { redis: cluster.nodes[0]!.url }],
    age: (ms) => Promise.all(nodes.map((node) => ageRedis(node, ms))),
    empty: () => Promise.all(nodes.map((node) => node.flushall())),
    async stop() {
      for (const each of [client, ...nodes]) each.disconnect();
      nodeRedis.destroy();
      await cluster.stop();
    },
  };
}

export async function postgresForTests(): Promise<TestStore> {
  const postgres = await startPostgres();
  const pool = new pg.Pool({ connectionString: postgres.url });
  // Waits for a sweep that is under way, with which it would deadlock otherwise.
  const ifMade = (text: string) =>
    pool
      .query(`LOCK rate_limit_buckets IN EXCLUSIVE MODE; ${text}`)
      .catch((error) => error.code === '42P01' || Promise.reject(error));
  return {
    options: [{ postgres: pool }, { postgres: pool }],
    age: (ms) =>
      ifMade(`UPDATE rate_limit_hits SET at = at - ${ms * 1000};
        UPDATE rate_limit_buckets SET reset_at = greatest(0, reset_at - ${ms * 1000}), expires_at = expires_at - ${ms * 1000}`),
    empty: () => ifMade('DELETE FROM rate_limit_buckets; DELETE FROM rate_limit_hits'),
    async stop() {
      await pool.on('error', () => {}).end();
      await postgres.stop();
    },
  };
}

export async function memoryForTests(): Promise<TestStore> {
  const nothing = async () => {};
  return { options: [{}], age: nothing, empty: nothing, stop: nothing };
}
