export interface Rate {
  /** The most calls that pass in any span of `windowMs`. */
  limit: number;
  windowMs: number;
}

export interface Decision {
  allowed: boolean;
  /** How many more calls would pass now. */
  remaining: number;
  /** After a refusal, how long until a call would pass. Otherwise 0. */
  retryAfterMs: number;
  source: 'memory' | 'redis';
}

export interface Limiter {
  /** Counts the call if it is allowed. A refused call uses up nothing. */
  check(key: string, rate: Rate): Promise<Decision>;
  close(): Promise<void>;
}
