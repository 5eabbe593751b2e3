import type { Failure } from '@postern/contract/errors';
import { DateTime } from 'luxon';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getWorkspace } from './get-workspace.ts';

// The last instant that an ISO date with four digits can name.
const LATEST_MS: number = Date.UTC(9999, 11, 31, 23, 59, 59, 999);

/** A day lasts until the midnight that ends it, in the workspace's time zone. */
export async function resolveEnd(scope: Scope, until: string, ifOver: Failure): Promise<Date> {
  const given = DateTime.fromISO(until, { zone: (await getWorkspace(scope)).timeZone });
  const endMs = (until.includes('T') ? given : given.plus({ days: 1 }).startOf('day')).toMillis();
  if (!(endMs > Date.now())) throw new Refusal(ifOver);
  return new Date(Math.min(endMs, LATEST_MS));
}
