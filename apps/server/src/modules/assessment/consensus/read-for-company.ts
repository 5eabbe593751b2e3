import type { Recommendation } from '@postern/contract/consensus';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

export interface ForCompany {
  recommendation: Recommendation | null;
  observers: { exerciseId: string; name: string }[];
}

/** SQL for who has submitted a rating of this candidate in which exercise, as JSON in a fixed order. */
export function observersOf(candidateId: string): string {
  return `(SELECT coalesce(json_agg(seen ORDER BY name, "exerciseId"), '[]') FROM (
    SELECT DISTINCT (SELECT "exerciseId" FROM "PlanCell" WHERE id = r."cellId") AS "exerciseId", s.name
    FROM (
      SELECT id, state, (SELECT name FROM "User" WHERE id = "assessorId") AS name
      FROM "RatingSheet" WHERE "candidateId" = ${candidateId} OFFSET 0
    ) s, LATERAL (SELECT "cellId", score, "submittedAt" FROM "Rating" WHERE "sheetId" = s.id OFFSET 0) r
    WHERE s.name IS NOT NULL AND r.score IS NOT NULL AND (s.state = 'submitted' OR r."submittedAt" IS NOT NULL)
  ) seen)`;
}

const FOR_COMPANY = defineQuery<'candidateId', ForCompany>(
  'result-for-company',
  ['candidateId'],
  `SELECT recommendation, ${observersOf('asked."candidateId"')} AS observers
   FROM "Consensus" WHERE "workspaceId" = asked."workspaceId" AND "candidateId" = asked."candidateId"`,
);

/** What only the company's report says of a result, beside its texts. */
export async function readForCompany(scope: Scope, candidateId: string): Promise<ForCompany> {
  return (await scope.ask(FOR_COMPANY, { candidateId }))[0] ?? { recommendation: null, observers: [] };
}
