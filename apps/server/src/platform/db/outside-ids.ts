import { outsideIdFailures, type SyncFilter } from '@postern/contract/outside-ids';
import { Refusal } from '../refusal.ts';
import { isDatabaseError } from './errors.ts';

/** Spread it into `where`. */
export function syncWhere({ externalId, changedSince }: SyncFilter): {
  externalId?: string;
  updatedAt?: { gte: Date };
} {
  // A language's earliest time, in a zone east of Greenwich, lies in the year 0, which PostgreSQL refuses.
  const since = changedSince && new Date(Math.max(0, Date.parse(changedSince)));
  return { externalId, updatedAt: since ? { gte: since } : undefined };
}

/** For the `catch` of an update that can break no other unique key than the outside id's. */
export function refuseTakenId(error: unknown): never {
  throw isDatabaseError(error, 'duplicate') ? new Refusal(outsideIdFailures.external_id_taken) : error;
}
