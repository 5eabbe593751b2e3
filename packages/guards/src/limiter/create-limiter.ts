import { hashToken } from '../auth/tokens.ts';
import type { GuardEventHook } from '../events.ts';
import { MemoryStore } from './memory-store.ts';
import type { Limiter } from './types.ts';

export interface LimiterOptions {
  redis?: string;
  maxKeys?: number;
  onEvent?: GuardEventHook;
}

export function assertCount(name: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 1) {
    throw new RangeError(`${name} must be a whole number of 1 or more, not ${value}.`);
  }
}

export function createLimiter({ maxKeys = 100_000 }: LimiterOptions = {}): Limiter {
  const memory = new MemoryStore(maxKeys);
  return {
    async check(key, { limit, windowMs }) {
      assertCount('limit', limit);
      assertCount('windowMs', windowMs);
      return memory.take(key.length > 128 ? hashToken(key) : key, limit, windowMs, performance.now());
    },
    async close() {},
  };
}
