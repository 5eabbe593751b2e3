import { commonFailures } from '@postern/contract/errors';
import { Refusal } from '../refusal.ts';

/**
 * For a row that was read under its lock: refuses a change made on an older reading, and gives the version to store.
 * A caller who names no version changes whatever is there.
 */
export function nextVersion(stored: { version: number }, read: number | undefined): number {
  if (read !== undefined && read !== stored.version) throw new Refusal(commonFailures.stale_version);
  return stored.version + 1;
}

/** The same for what has no version: `seen` holds the values that the caller showed its user. */
export function refuseUnlessAsSeen<Values extends Record<string, string | number | boolean | null>>(
  present: Values,
  seen: Partial<Values> = {},
): void {
  if (Object.entries(seen).some(([name, value]) => value !== undefined && value !== present[name]))
    throw new Refusal(commonFailures.stale_version);
}
