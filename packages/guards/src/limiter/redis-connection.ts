import { type EventEmitter, once } from 'node:events';

/** The part of an ioredis `Redis` or `Cluster` that the limiter uses. */
export interface RedisClient extends EventEmitter {
  status: string;
  isCluster: boolean;
  connect(): Promise<unknown>;
  evalsha(sha: string, keyCount: number, args: string[]): Promise<unknown>;
  eval(script: string, keyCount: number, args: string[]): Promise<unknown>;
}

export interface RedisConnection {
  client: RedisClient;
  /** Waits for a connection that is under way, and rejects if there is none. Commands are never queued. */
  ready(): Promise<void>;
  close(): void;
}

const SOCKET_TIMEOUT_MS = 3000;
const MAX_RECONNECT_DELAY_MS = 500;

function wrap(client: RedisClient, lastError: () => unknown, close: () => void): RedisConnection {
  let connecting: Promise<unknown> | undefined;
  return {
    client,
    close,
    async ready() {
      // A failure to connect arrives as an 'error' event too.
      if (client.status === 'wait') client.connect().catch(() => {});
      if (client.status !== 'connecting' && client.status !== 'connect') {
        throw lastError() ?? new Error('Redis is not connected');
      }
      connecting ??= once(client, 'ready').finally(() => {
        connecting = undefined;
      });
      await connecting;
    },
  };
}

/** A client that is passed in stays its owner's: it is neither configured nor closed. */
export async function openConnection(redis: string | RedisClient): Promise<RedisConnection> {
  if (typeof redis !== 'string') {
    return wrap(
      redis,
      () => undefined,
      () => {},
    );
  }

  const { Redis } = await import('ioredis');
  const client = new Redis(redis, {
    lazyConnect: true,
    // By default ioredis would queue calls during an outage and replay them after it, counting them late or twice.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: SOCKET_TIMEOUT_MS,
    socketTimeout: SOCKET_TIMEOUT_MS,
    disconnectTimeout: 0,
    retryStrategy: (attempt) => Math.min(attempt * 50, MAX_RECONNECT_DELAY_MS),
    // After a failover the old primary is read-only, and a new connection finds the new one.
    reconnectOnError: (error) => error.message.includes('READONLY'),
  });
  let lastError: unknown;
  client.on('error', (error) => {
    lastError = error;
  });
  client.on('ready', () => {
    lastError = undefined;
  });
  return wrap(
    client,
    () => lastError,
    () => client.disconnect(),
  );
}
