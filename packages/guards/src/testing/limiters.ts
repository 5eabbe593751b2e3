import { onTestFinished } from 'vitest';
import {
  createLimiter,
  type Decision,
  type KeyedRate,
  type Limiter,
  type LimiterOptions,
  type Rate,
} from '../index.ts';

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

export const passed = (decisions: { allowed: boolean }[]) =>
  decisions.filter(({ allowed }) => allowed).length;
export const sources = (decisions: Decision[]) => [...new Set(decisions.map(({ source }) => source))];

/** The sliding window, stated as plainly as possible. */
export function referenceModel() {
  let hits: { key: string; windowMs: number; cost: number; at: number }[] = [];
  const usedOf = ({ key, windowMs }: KeyedRate, now: number) =>
    hits
      .filter((hit) => hit.key === key && hit.windowMs === windowMs && hit.at > now - windowMs)
      .reduce((sum, hit) => sum + hit.cost, 0);

  function peek(rate: KeyedRate, now: number) {
    const { limit, windowMs, cost = 1 } = rate;
    const fitsAt = (time: number) => usedOf(rate, time) + cost <= limit;
    const moments = [now, ...hits.map((hit) => hit.at + windowMs).filter((time) => time > now)];
    const retryAfterMs = (moments.find(fitsAt) ?? now + windowMs) - now;
    return { allowed: fitsAt(now), remaining: Math.max(0, limit - usedOf(rate, now)), retryAfterMs };
  }

  function reserve(rates: KeyedRate[], now: number) {
    const decisions = rates.map((rate) => peek(rate, now));
    const allowed = decisions.every((decision) => decision.allowed);
    const made = allowed
      ? rates.map(({ key, windowMs, cost = 1 }) => ({ key, windowMs, cost, at: now }))
      : [];
    hits.push(...made);
    for (const [index, { cost }] of made.entries()) decisions[index]!.remaining -= cost;
    const refund = () => {
      hits = hits.filter((hit) => !made.includes(hit));
    };
    return { allowed, decisions, refund };
  }

  function reset({ key, windowMs }: KeyedRate) {
    hits = hits.filter((hit) => hit.key !== key || hit.windowMs !== windowMs);
  }
  return { peek, reserve, reset };
}
