import type { RedisConnection } from './connection.ts';

/** Takes the place of connect-to-url.ts in a bundle for workers or browsers, which keeps ioredis out of it. */
export function connectToUrl(_url: string, _prefix: string): Promise<RedisConnection> {
  throw new TypeError('A Redis URL needs Node. Here, pass a function that runs EVAL over HTTP as `redis`.');
}
