import { createBatcher, type Level } from '@postern/guards';
import type { Sql } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';
import type { Located, Locator, Place } from './targets.ts';

export interface Grant extends Place {
  level: Level;
}

/** The user's highest level along candidate, engagement and workspace. Null alike for missing and foreign. */
export type FindGrant = (userId: string, target: Located) => Promise<Grant | null>;

type Question = [userId: string, id: string];

const HIGHEST_LEVEL = `SELECT max(level)::text FROM "Permission" p
  WHERE p."userId" = asked."userId" AND p."workspaceId" = place."workspaceId"
    AND p."entityId" IN (place."workspaceId", place."engagementId", place."candidateId")`;

const READ_IF_MEMBER = `SELECT 'read' FROM "Permission" p
  WHERE p."userId" = asked."userId" AND p."workspaceId" = place."workspaceId" LIMIT 1`;

function grantQuery({ sql, anyGrantReads }: Locator): string {
  return `SELECT asked.position::int, place.*, (${anyGrantReads ? READ_IF_MEMBER : HIGHEST_LEVEL}) AS level
    FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS asked("userId", id, position),
    LATERAL (${sql} LIMIT 1) AS place("workspaceId", "engagementId", "candidateId")`;
}

function batcherFor(database: Sql, locator: Locator): (question: Question) => Promise<Grant | null> {
  const text = grantQuery(locator);
  async function load(questions: Question[]): Promise<(Grant | null)[]> {
    const values = [questions.map(([userId]) => userId), questions.map(([, id]) => id)];
    type Row = Place & { position: number; level: Level | null };
    const grants: (Grant | null)[] = questions.map(() => null);
    for (const { position, level, ...place } of await database.query<Row>(
      text,
      values,
      `grant-${locator.name}`,
    )) {
      if (level) grants[position - 1] = { ...place, level };
    }
    return grants;
  }
  return createBatcher(load, { isOutage });
}

export function createGrantFinder(database: Sql): FindGrant {
  const batchers = new Map<Locator, ReturnType<typeof batcherFor>>();
  return (userId, { locator, id }) => {
    let batcher = batchers.get(locator);
    if (!batcher) {
      batcher = batcherFor(database, locator);
      batchers.set(locator, batcher);
    }
    return batcher([userId, id]);
  };
}
