import { connectToUrl } from '#connect-to-url';
import { chargeToNewKey, type LimiterStore, tooLate } from '../store.ts';
import { RedisCluster } from './cluster.ts';
import {
  overHttp,
  overIoredis,
  overNodeRedis,
  type RedisConnection,
  type RedisSource,
} from './connection.ts';
import { MAX_STEPS_PER_SCRIPT, RedisShard } from './shard.ts';

const OVER_HTTP = { serverless: true, deadlineMs: 500 };

function storeOn(
  opening: RedisConnection | Promise<RedisConnection>,
  prefix: string,
  traits: Partial<LimiterStore> = {},
): LimiterStore {
  const loading = Promise.resolve(opening);
  let keys: RedisShard | RedisCluster | undefined;

  async function reach(giveUpAt: number): Promise<RedisShard | RedisCluster> {
    const connection = await loading;
    const connecting = connection.ready();
    if (connecting) {
      await connecting;
      if (performance.now() > giveUpAt) throw tooLate();
    }
    keys ??= connection.isCluster ? new RedisCluster(connection, prefix) : new RedisShard(connection, prefix);
    return keys;
  }

  return {
    ...traits,
    name: 'redis',
    title: 'Redis',
    loading,
    // A Cluster splits the steps by slot before it cuts them into scripts.
    get batchSize() {
      return keys instanceof RedisShard ? MAX_STEPS_PER_SCRIPT : undefined;
    },
    run: async (steps, giveUpAt) => (await reach(giveUpAt)).run(steps, giveUpAt),
    async probe(giveUpAt) {
      const reached = await reach(giveUpAt);
      return reached instanceof RedisCluster
        ? reached.probe(giveUpAt)
        : reached.run([chargeToNewKey()], giveUpAt);
    },
    close: () =>
      loading.then(
        (connection) => connection.close?.(),
        () => {},
      ),
  };
}

/** A client that is passed in stays its owner's: it is neither configured nor closed. */
export function redisStore(redis: RedisSource, prefix: string): LimiterStore {
  if (typeof redis === 'string') return storeOn(connectToUrl(redis, prefix), prefix);
  if (typeof redis === 'function') return storeOn(overHttp(redis), prefix, OVER_HTTP);
  if ('status' in redis) return storeOn(overIoredis(redis), prefix);
  if ('isOpen' in redis) return storeOn(overNodeRedis(redis), prefix);
  return storeOn(
    overHttp((script, keys, args) => redis.eval(script, keys, args)),
    prefix,
    OVER_HTTP,
  );
}
