import { hash } from 'node:crypto';
import { type EventEmitter, once } from 'node:events';
import { SCRIPT } from './script.ts';

/** The part of an ioredis `Redis` or `Cluster` that the limiter uses. */
export interface RedisClient extends EventEmitter {
  status: string;
  isCluster: boolean;
  connect(): Promise<unknown>;
  evalsha(sha: string, keyCount: number, args: string[]): Promise<unknown>;
  eval(script: string, keyCount: number, args: string[]): Promise<unknown>;
}

/** The part of node-redis's `createClient()` or `createCluster()` that the limiter uses. */
export interface NodeRedisClient extends EventEmitter {
  isOpen: boolean;
  isReady?: boolean;
  evalSha(sha: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>;
}

/** Runs `EVAL` and gives its reply, as `eval` of `@upstash/redis` does. */
export type RedisEval = (script: string, keys: string[], args: string[]) => Promise<unknown>;

export type RedisSource = string | RedisClient | NodeRedisClient | RedisEval | { eval: RedisEval };

export interface RedisConnection {
  /** Known once `ready` has nothing to wait for. */
  readonly isCluster: boolean;
  /** Waits for a connection that is under way, and fails if there is none. Commands are never queued. */
  ready(): Promise<unknown> | undefined;
  runScript(keys: string[], argument: string): Promise<unknown>;
  close?(): void;
}

let scriptSha: string | undefined;

function bySha(run: (sha: string) => Promise<unknown>, load: () => Promise<unknown>): Promise<unknown> {
  scriptSha ??= hash('sha1', SCRIPT, 'hex');
  return run(scriptSha).catch((error: Error) => {
    if (!error.message.startsWith('NOSCRIPT')) throw error;
    return load();
  });
}

/** One listener, however many calls wait. */
function readiness(client: EventEmitter): () => Promise<unknown> {
  let waiting: Promise<unknown> | undefined;
  return () =>
    (waiting ??= once(client, 'ready').finally(() => {
      waiting = undefined;
    }));
}

const notConnected = (): Error => new Error('the client is not connected');

export function overIoredis(client: RedisClient, lastError?: () => unknown): RedisConnection {
  const becomesReady = readiness(client);
  return {
    isCluster: client.isCluster,
    ready() {
      if (client.status === 'ready') return undefined;
      // A failure to connect arrives as an 'error' event too.
      if (client.status === 'wait') client.connect().catch(() => {});
      if (client.status === 'connecting' || client.status === 'connect') return becomesReady();
      throw lastError?.() ?? notConnected();
    },
    runScript(keys, argument) {
      const args = [...keys, argument];
      return bySha(
        (sha) => client.evalsha(sha, keys.length, args),
        () => client.eval(SCRIPT, keys.length, args),
      );
    },
  };
}

export function overNodeRedis(client: NodeRedisClient): RedisConnection {
  const becomesReady = readiness(client);
  return {
    isCluster: 'masters' in client,
    ready() {
      // Connecting is its owner's task, since a second `connect()` throws.
      if (!client.isOpen) throw notConnected();
      return client.isReady === false ? becomesReady() : undefined;
    },
    runScript(keys, argument) {
      const options = { keys, arguments: [argument] };
      return bySha(
        (sha) => client.evalSha(sha, options),
        () => client.eval(SCRIPT, options),
      );
    },
  };
}

export function overHttp(evaluate: RedisEval): RedisConnection {
  return {
    isCluster: false,
    ready: () => undefined,
    runScript: (keys, argument) => evaluate(SCRIPT, keys, [argument]),
  };
}
