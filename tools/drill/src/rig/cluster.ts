import { freePort } from '@postern/testkit/daemon';
import { startNginx } from '@postern/testkit/nginx';
import { startPostgres, type TestPostgres } from '@postern/testkit/postgres';
import { startRedis, type TestRedis } from '@postern/testkit/redis';
import { onTestFinished } from 'vitest';
import { createReplica, type Replica } from './replica.ts';

export interface Cluster {
  /** nginx, which names the replica that answered in `X-Replica`. */
  url: string;
  postgres: TestPostgres;
  redis: TestRedis;
  replicas: [Replica, Replica];
}

/** Two replicas behind nginx, on one PostgreSQL and one Redis, until the test ends. */
export async function startCluster(more: Record<string, string> = {}): Promise<Cluster> {
  const postgres = await startPostgres({ durable: true });
  onTestFinished(postgres.stop);
  const redis = await startRedis();
  onTestFinished(redis.stop);

  const port = await freePort();
  const settings = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    ...more,
  };
  const replicas: Cluster['replicas'] = [await createReplica(settings), await createReplica(settings)];
  await Promise.all(replicas.map((replica) => replica.start()));
  const nginx = await startNginx({
    port,
    upstreamPorts: replicas.map((replica) => replica.port),
    directives: 'add_header X-Replica $upstream_addr always;',
  });
  onTestFinished(nginx.stop);
  return { url: nginx.url, postgres, redis, replicas };
}
