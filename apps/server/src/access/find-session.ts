import { createBatcher } from '@postern/guards';
import type { Sql } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';

export interface Caller {
  id: string;
  isOwner: boolean;
}

export type FindSession = (tokenHash: string) => Promise<Caller | null>;

const QUERY = `SELECT s."tokenHash", u.id, u."isOwner" FROM "Session" s JOIN "User" u ON u.id = s."userId"
  WHERE s."tokenHash" = ANY($1::text[]) AND s."expiresAt" > now() AND u."disabledAt" IS NULL`;

export function createSessionFinder(database: Sql): FindSession {
  async function load(hashes: string[]): Promise<(Caller | null)[]> {
    const rows = await database.query<Caller & { tokenHash: string }>(QUERY, [hashes], 'session');
    const callers = new Map(rows.map(({ tokenHash, id, isOwner }) => [tokenHash, { id, isOwner }]));
    return hashes.map((hash) => callers.get(hash) ?? null);
  }
  return createBatcher(load, { isOutage });
}
