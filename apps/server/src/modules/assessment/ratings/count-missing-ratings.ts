import { IN_FORCE } from '../../../platform/access/inheritance.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

export interface MissingRatings {
  engagementId: string;
  /** Sheets yet to be submitted. A candidate whom nobody has rated counts at least once. */
  missingRatings: number;
  /** Candidates whose sheets are all in, but whose result is not agreed. */
  awaitingConsensus: number;
}

const HERE = '"workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"';

const ASSIGNED = `FROM "Assignment" a WHERE ${HERE} AND a."endsAt" > now()`;

// The assessors are those that `readProgress` lists.
const MISSING = defineQuery<'engagementId', MissingRatings>(
  'missing-ratings',
  ['engagementId'],
  `SELECT asked."engagementId", coalesce(sum(missing), 0)::int AS "missingRatings",
     count(*) FILTER (WHERE missing = 0)::int AS "awaitingConsensus"
   FROM (
     SELECT greatest(sheets.drafts + unstarted.count + assigned.count, (sheets.submitted = 0)::int) AS missing
     FROM "Candidate" c, LATERAL (
       SELECT count(*) FILTER (WHERE state = 'draft') AS drafts, count(*) FILTER (WHERE state = 'submitted') AS submitted,
         array_agg("assessorId") AS assessors
       FROM "RatingSheet" WHERE "candidateId" = c.id
     ) sheets, LATERAL (
       SELECT count(DISTINCT "userId") FROM (
         SELECT "userId", level, "endsAt" FROM "Permission" WHERE ${HERE} AND "candidateId" IS NULL
         UNION ALL SELECT "userId", level, "endsAt" FROM "Permission" WHERE ${HERE} AND "candidateId" = c.id
       ) p
       WHERE level = 'write' AND ${IN_FORCE} AND array_position(sheets.assessors, "userId") IS NULL
         AND (SELECT kind = 'staff' AND "disabledAt" IS NULL FROM "User" WHERE id = p."userId")
         AND NOT EXISTS (SELECT ${ASSIGNED} AND a."userId" = p."userId")
     ) unstarted, LATERAL (
       SELECT count(*) ${ASSIGNED} AND (a."userId" = ANY (sheets.assessors)) IS NOT TRUE
         AND NOT EXISTS (SELECT FROM "Acquaintance" WHERE "assignmentId" = a.id AND "candidateId" = c.id)
         AND (NOT EXISTS (SELECT FROM "TimetableEntry" WHERE ${HERE}) OR EXISTS (
           SELECT FROM "TimetableSeat" JOIN "TimetableObserver" USING ("entryId")
           WHERE "candidateId" = c.id AND "assignmentId" = a.id
         ))
     ) assigned
     WHERE ${HERE} AND EXISTS (SELECT FROM "Plan" WHERE ${HERE}) AND (
       SELECT (SELECT count(*) FROM "AgreedScore" WHERE "candidateId" = c.id) FROM "Consensus"
       WHERE "candidateId" = c.id AND "agreedAt" IS NOT NULL
     ) IS DISTINCT FROM (SELECT count(*) FROM "Competency" WHERE ${HERE})
     OFFSET 0
   ) open HAVING EXISTS (SELECT FROM "Plan" WHERE ${HERE})`,
);

/** One entry for each of the engagements that has a plan. Agreed candidates lack nothing. */
export async function countMissingRatings(scope: Scope, engagementIds: string[]): Promise<MissingRatings[]> {
  const found = await Promise.all(engagementIds.map((engagementId) => scope.ask(MISSING, { engagementId })));
  return found.flat().map(({ engagementId, missingRatings, awaitingConsensus }) => ({
    engagementId,
    missingRatings,
    awaitingConsensus,
  }));
}
