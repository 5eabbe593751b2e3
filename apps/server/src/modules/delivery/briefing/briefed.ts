import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

/** SQL for whether the briefing `b` is on a candidate's page: until they get a report, or the engagement is closed. */
export function isBriefingCurrent(candidateId: string): string {
  return `b."isShown" AND (SELECT "closedAt" FROM "Engagement" WHERE id = b."engagementId") IS NULL
    AND NOT EXISTS (SELECT FROM "Report" WHERE "targetId" = ${candidateId})`;
}

const BRIEFED = defineQuery<keyof Subject, { id: string }>(
  'briefed',
  ['engagementId', 'candidateId'],
  `SELECT c.id FROM "Briefing" b JOIN "Candidate" c USING ("workspaceId", "engagementId")
   WHERE b."workspaceId" = asked."workspaceId" AND b."engagementId" = asked."engagementId"
     AND (asked."candidateId" IS NULL OR c.id = asked."candidateId") AND ${isBriefingCurrent('c.id')}`,
);

/** Those of a subject's candidates whose page is a briefing now, and whose invitation is therefore one too. */
export async function briefedCandidates(
  scope: Scope,
  { engagementId, candidateId }: Subject,
): Promise<Set<string>> {
  return new Set((await scope.ask(BRIEFED, { engagementId, candidateId })).map(({ id }) => id));
}
