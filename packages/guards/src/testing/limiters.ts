import { onTestFinished } from 'vitest';
import { createLimiter, type Decision, type Limiter, type LimiterOptions, type Rate } from '../index.ts';

/** A limiter that records its events and closes with the test. A busy machine must not look like an outage. */
export function testLimiter(options: LimiterOptions = {}) {
  const events: string[] = [];
  const limiter = createLimiter({ deadlineMs: 20_000, onEvent: ({ type }) => events.push(type), ...options });
  onTestFinished(() => limiter.close());
  return { ...limiter, events };
}

export function burst(limiter: Limiter, key: string, rate: Rate, count: number) {
  return Promise.all(Array.from({ length: count }, () => limiter.check(key, rate)));
}

export const passed = (decisions: Decision[]) => decisions.filter(({ allowed }) => allowed).length;
export const sources = (decisions: Decision[]) => [...new Set(decisions.map(({ source }) => source))];

/** The sliding window, stated as plainly as possible. */
export function referenceModel() {
  const hits: { key: string; windowMs: number; at: number }[] = [];
  return (key: string, { limit, windowMs }: Rate, now: number) => {
    const live = hits.filter(
      (hit) => hit.key === key && hit.windowMs === windowMs && hit.at > now - windowMs,
    );
    if (live.length >= limit) {
      return { allowed: false, remaining: 0, retryAfterMs: live.at(-limit)!.at + windowMs - now };
    }
    hits.push({ key, windowMs, at: now });
    return { allowed: true, remaining: limit - live.length - 1, retryAfterMs: 0 };
  };
}
