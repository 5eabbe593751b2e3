export interface Rate {
  /** The most units that pass in any span of `windowMs`. A call uses one, unless it has a `cost`. */
  limit: number;
  windowMs: number;
}

export interface MeteredRate extends Rate {
  /** The units that this call uses. 1 by default. */
  cost?: number | undefined;
}

export interface KeyedRate extends MeteredRate {
  key: string;
}

export interface Decision {
  allowed: boolean;
  /** How many more units would pass now. */
  remaining: number;
  /** After a refusal, how long until the call would pass: a whole window, if it never will. Otherwise 0. */
  retryAfterMs: number;
  /** Who decided. A store of your own gives its `name`. */
  source: 'memory' | 'redis' | 'postgres' | (string & {});
}

export interface JointDecision {
  /** Whether every limit had room, and so was charged. */
  allowed: boolean;
  /** The longest of the limits' delays. */
  retryAfterMs: number;
  source: Decision['source'];
  /** One for each limit, in order. Its `allowed` says whether that limit had room. */
  decisions: Decision[];
}

export interface Reservation extends JointDecision {
  /** Gives the units back. It does nothing after a refusal, or a second time. */
  refund(): Promise<void>;
}

/** All that `rateLimited` needs for one limit that counts calls. */
export interface Limiter {
  /** Counts the call if it is allowed. A refused call uses up nothing. */
  check(key: string, rate: Rate): Promise<Decision>;
  close(): Promise<void>;
}

/** What `createLimiter` gives. */
export interface MeteringLimiter extends Limiter {
  check(key: string, rate: MeteredRate): Promise<Decision>;
  /** Charges all the limits, or none. */
  checkAll(rates: readonly KeyedRate[]): Promise<JointDecision>;
  /** As `checkAll`, for a call that may turn out not to count. */
  reserve(rates: readonly KeyedRate[]): Promise<Reservation>;
  /** Whether a call would pass, and what is left. Uses up nothing. */
  peek(key: string, rate: MeteredRate): Promise<Decision>;
  /** Forgets the key's calls in this window, on every replica. */
  reset(key: string, rate: Pick<Rate, 'windowMs'> & Partial<Rate>): Promise<void>;
}
