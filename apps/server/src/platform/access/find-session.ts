import { createBatcher } from '@postern/guards';
import type { Sql } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';

export interface Caller {
  id: string;
  isOwner: boolean;
}

export type FindSession = (tokenHash: string) => Promise<Caller | null>;

// The subquery hides the list's length from the planner, and the limit keeps it from scanning all users.
const QUERY = `SELECT asked.position::int, caller.*
  FROM unnest((SELECT $1::text[])) WITH ORDINALITY AS asked(hash, position),
  LATERAL (SELECT u.id, u."isOwner" FROM "Session" s JOIN "User" u ON u.id = s."userId"
    WHERE s."tokenHash" = asked.hash AND s."expiresAt" > now() AND u."disabledAt" IS NULL
      AND NOT s."isPending" LIMIT 1) AS caller`;

export function createSessionFinder(database: Sql): FindSession {
  async function load(hashes: string[]): Promise<(Caller | null)[]> {
    const callers: (Caller | null)[] = hashes.map(() => null);
    const rows = await database.query<Caller & { position: number }>(QUERY, [hashes], 'session');
    for (const { position, id, isOwner } of rows) callers[position - 1] = { id, isOwner };
    return callers;
  }
  return createBatcher(load, { isOutage });
}
