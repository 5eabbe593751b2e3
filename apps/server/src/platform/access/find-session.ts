import { createBatcher } from '@postern/guards';
import type { Sql } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';

export interface Caller {
  id: string;
  isOwner: boolean;
  /** The session's last use was noted over a minute ago. */
  isSeenLongAgo?: true;
  firebaseSignInAt?: Date;
}

export type FindSession = (tokenHash: string) => Promise<Caller | null>;

// The subquery hides the list's length from the planner, and the limit keeps it from scanning all users.
const QUERY = `SELECT asked.position::int, caller.*
  FROM unnest((SELECT $1::text[])) WITH ORDINALITY AS asked(hash, position),
  LATERAL (SELECT u.id, u."isOwner", s."lastSeenAt" < now() - interval '1 minute' AS stale
    FROM "Session" s JOIN "User" u ON u.id = s."userId" JOIN "SignInPolicy" p ON p.id = 1
    WHERE s."tokenHash" = asked.hash AND s."expiresAt" > now() AND u."disabledAt" IS NULL
      AND NOT s."isPending" AND (s."hasSecondFactor" OR NOT p."requireSecondFactor")
      AND (p."idleMinutes" IS NULL OR s."lastSeenAt" > now() - p."idleMinutes" * interval '1 minute') LIMIT 1) AS caller`;

export function createSessionFinder(database: Sql): FindSession {
  async function load(hashes: string[]): Promise<(Caller | null)[]> {
    const callers: (Caller | null)[] = hashes.map(() => null);
    const rows = await database.query<Caller & { position: number; stale: boolean }>(
      QUERY,
      [hashes],
      'session',
    );
    for (const { position, id, isOwner, stale } of rows) {
      callers[position - 1] = stale ? { id, isOwner, isSeenLongAgo: true } : { id, isOwner };
    }
    return callers;
  }
  return createBatcher(load, { isOutage });
}
