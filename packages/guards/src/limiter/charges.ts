import { hashToken } from '../auth/tokens.ts';
import type { Charge } from './store.ts';
import type { KeyedRate, MeteredRate } from './types.ts';

/** Longer keys are hashed, so that `maxKeys` bounds bytes as well. */
const MAX_KEY_LENGTH = 128;

export function assertCount(name: string, value: number, least: number = 1): void {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new RangeError(`${name} must be a whole number of ${least} or more, not ${value}.`);
  }
}

export function toCharge(key: string, { limit, windowMs, cost = 1 }: MeteredRate): Charge {
  assertCount('limit', limit, 0);
  assertCount('windowMs', windowMs);
  assertCount('cost', cost, 0);
  return { key: key.length > MAX_KEY_LENGTH ? hashToken(key) : key, limit, windowMs, cost };
}

/** Rates that name one bucket become one charge: all their costs, under the lowest of their limits. */
export function toCharges(rates: readonly KeyedRate[]): { charges: Charge[]; places: number[] } {
  const charges: Charge[] = [];
  const places = rates.map((rate) => {
    const charge = toCharge(rate.key, rate);
    const same = charges.find(({ key, windowMs }) => key === charge.key && windowMs === charge.windowMs);
    if (!same) return charges.push(charge) - 1;
    same.cost += charge.cost;
    same.limit = Math.min(same.limit, charge.limit);
    return charges.indexOf(same);
  });
  return { charges, places };
}
