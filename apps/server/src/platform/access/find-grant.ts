import { createBatcher, type Level } from '@postern/guards';
import type { Sql } from '../db/database.ts';
import { isOutage } from '../db/errors.ts';
import { IN_FORCE, LINEAGE } from './inheritance.ts';
import type { Located, Locator, Place } from './targets.ts';

export interface Grant extends Place {
  level: Level;
}

/** The user's highest level along candidate, engagement and workspace. Null alike for missing and foreign. */
export type FindGrant = (userId: string, target: Located) => Promise<Grant | null>;

type Question = [userId: string, id: string];

const HIGHEST_LEVEL = `SELECT max(level)::text FROM "Permission" p
  WHERE p."userId" = asked."userId" AND p."workspaceId" = place."workspaceId" AND ${IN_FORCE}
    AND p."entityId" IN (${LINEAGE.map((column) => `place."${column}"`)})`;

const READ_IF_MEMBER = `SELECT 'read' FROM "Permission" p
  WHERE p."userId" = asked."userId" AND p."workspaceId" = place."workspaceId" AND ${IN_FORCE} LIMIT 1`;

// The subqueries hide the lists' length from the planner, which then plans once instead of for each batch.
function grantQuery({ sql, anyGrantReads }: Locator): string {
  return `SELECT asked.position::int, place.*, (${anyGrantReads ? READ_IF_MEMBER : HIGHEST_LEVEL}) AS level
    FROM unnest((SELECT $1::text[]), (SELECT $2::text[])) WITH ORDINALITY AS asked("userId", id, position),
    LATERAL (${sql} LIMIT 1) AS place("workspaceId", "engagementId", "candidateId")`;
}

function batcherFor(database: Sql, locator: Locator): (question: Question) => Promise<Grant | null> {
  const text = grantQuery(locator);
  async function load(questions: Question[]): Promise<(Grant | null)[]> {
    const values = [questions.map(([userId]) => userId), questions.map(([, id]) => id)];
    type Row = Place & { position: number; level: Level | null };
    const grants: (Grant | null)[] = questions.map(() => null);
    const rows = await database.query<Row>(text, values, `grant-${locator.name}`);
    for (const { position, level, workspaceId, engagementId, candidateId } of rows) {
      if (level) grants[position - 1] = { workspaceId, engagementId, candidateId, level };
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
