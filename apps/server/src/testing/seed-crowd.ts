import type { Sql } from '../platform/db/database.ts';

const SENTENCE = 'A made-up sentence about how the candidate worked. ';

/** Adds candidates with agreed results of a usual length to an engagement that has a plan. */
export async function seedCrowd(database: Sql, engagementId: string, count: number) {
  await database.query(
    `WITH person AS (
       INSERT INTO "Candidate" (id, "workspaceId", "engagementId", name)
       SELECT gen_random_uuid(), "workspaceId", id, 'Made-up ' || n FROM "Engagement", generate_series(1, $2::int) n WHERE id = $1
       RETURNING *
     ), agreed AS (
       INSERT INTO "Consensus" ("candidateId", "workspaceId", "engagementId", summary, version, "agreedAt")
       SELECT id, "workspaceId", "engagementId", repeat($3, 15), 1, now() FROM person
     )
     INSERT INTO "AgreedScore" ("workspaceId", "engagementId", "candidateId", "competencyId", score, "notObserved", comment)
     SELECT p."workspaceId", $1, p.id, c.id, 3, false, repeat($3, 3) FROM person p, "Competency" c WHERE c."engagementId" = $1`,
    [engagementId, count, SENTENCE],
  );
}
