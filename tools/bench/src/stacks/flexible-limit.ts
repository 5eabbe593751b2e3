import { TRPCError } from '@trpc/server';
import { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { STAFF_POLICY } from '../postern.ts';

export const FLEXIBLE_RATE = { points: STAFF_POLICY.limit, duration: STAFF_POLICY.windowMs / 1000 };

/** rate-limiter-flexible on ioredis, with the offline queue off as its documentation advises. */
export async function openFlexibleLimiter(
  url: string,
): Promise<{ limiter: RateLimiterRedis; client: Redis }> {
  const client = new Redis(url, { enableOfflineQueue: false, lazyConnect: true });
  await client.connect();
  return { limiter: new RateLimiterRedis({ storeClient: client, ...FLEXIBLE_RATE }), client };
}

/** The library rejects with an Error when Redis fails, and with a plain result when the limit is reached. */
export function refuseOverLimit(cause: unknown): never {
  throw cause instanceof Error ? cause : new TRPCError({ code: 'TOO_MANY_REQUESTS' });
}
