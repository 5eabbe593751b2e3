import { isIP } from 'node:net';
import type { Cluster, Redis } from 'ioredis';
import { overIoredis, type RedisConnection } from './connection.ts';

const SOCKET_TIMEOUT_MS = 3000;
const MAX_RECONNECT_DELAY_MS = 500;

const reconnectDelayMs = (attempt: number): number => Math.min(attempt * 50, MAX_RECONNECT_DELAY_MS);

// By default ioredis would queue calls during an outage and replay them after it, counting them late or twice.
const NO_REPLAY = {
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  connectTimeout: SOCKET_TIMEOUT_MS,
  socketTimeout: SOCKET_TIMEOUT_MS,
  disconnectTimeout: 0,
};

/** Node names the host in the handshake only when told to, and hosted Redis often routes by that name. */
function tlsFor(url: string): { tls?: { servername: string } } {
  if (!url.startsWith('rediss://')) return {};
  const servername = new URL(url).hostname;
  return isIP(servername) || servername.startsWith('[') ? {} : { tls: { servername } };
}

function own(client: Redis | Cluster): Required<RedisConnection> {
  let lastError: unknown;
  client.on('error', (error) => {
    lastError = error;
  });
  client.on('ready', () => {
    lastError = undefined;
  });
  return { ...overIoredis(client, () => lastError), close: () => client.disconnect() };
}

/** Only a Cluster refuses keys of two slots. Asking this way takes no right that the limiter does not need anyway. */
function isClusterNode(client: Redis, prefix: string): Promise<boolean> {
  return client.eval('return 0', 2, `${prefix}{0}`, `${prefix}{1}`).then(
    () => false,
    (error: Error) => error.message.startsWith('CROSSSLOT') || Promise.reject(error),
  );
}

/** Connects on first use, to a single Redis or to the Cluster that the URL names a node of. */
export async function connectToUrl(url: string, prefix: string): Promise<RedisConnection> {
  const ioredis = await import('ioredis');
  const first = new ioredis.Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    ...NO_REPLAY,
    ...tlsFor(url),
    retryStrategy: reconnectDelayMs,
    // After a failover the old primary is read-only, and a new connection finds the new one.
    reconnectOnError: (error) => error.message.includes('READONLY'),
  });
  let current = own(first);
  let isKnown = false;
  let isClosed = false;
  let asking: Promise<unknown> | undefined;

  async function findKind(): Promise<void> {
    await current.ready();
    if ((await isClusterNode(first, prefix)) && !isClosed) {
      const { host, port, username, password, tls } = first.options;
      current.close();
      current = own(
        new ioredis.Cluster([{ host, port }], {
          // Its queue stays on, since it connects to each node on first use. The script drops what arrives late.
          lazyConnect: true,
          clusterRetryStrategy: reconnectDelayMs,
          retryDelayOnFailover: 0,
          redisOptions: { ...NO_REPLAY, username, password, tls },
          // A certificate is for the name, which ioredis would otherwise replace by its address.
          dnsLookup: (name, done) => done(null, name),
        }),
      );
    }
    isKnown = true;
    await current.ready();
  }

  return {
    get isCluster() {
      return current.isCluster;
    },
    ready() {
      if (isKnown) return current.ready();
      asking ??= findKind().finally(() => {
        asking = undefined;
      });
      return asking;
    },
    runScript: (keys, argument) => current.runScript(keys, argument),
    close() {
      isClosed = true;
      current.close();
    },
  };
}
