import type { Language } from '@postern/contract/common';
import type { ReportCandidate } from '@postern/contract/reports';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

/** SQL for the asked engagement's candidates whose result is agreed, and has no competency added since. */
export const AGREED_CANDIDATES: string = `
  SELECT k."candidateId" AS id, c.name, c.language, k.summary, k.version
  FROM "Consensus" k, LATERAL (SELECT name, language FROM "Candidate" WHERE id = k."candidateId" LIMIT 1) c
  WHERE k."workspaceId" = asked."workspaceId" AND k."engagementId" = asked."engagementId" AND k."agreedAt" IS NOT NULL
    AND (SELECT count(*) FROM "AgreedScore" WHERE "candidateId" = k."candidateId") = (
      SELECT count(*) FROM "Competency" WHERE "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"
    )`;

export type AgreedResult = Omit<ReportCandidate, 'notes'> & { language: Language | null };

const RESULT = defineQuery<'engagementId' | 'candidateId', AgreedResult>(
  'agreed-result',
  ['engagementId', 'candidateId'],
  `SELECT id, name, language, summary, (
     SELECT json_agg(
       json_build_object('score', score, 'comment', comment)
       ORDER BY (SELECT position FROM "Competency" WHERE id = s."competencyId")
     ) FROM "AgreedScore" s WHERE s."candidateId" = agreed.id
   ) AS results
   FROM (${AGREED_CANDIDATES}) agreed WHERE id = asked."candidateId"`,
);

const AGREED = defineQuery<'engagementId', { id: string; name: string }>(
  'agreed-candidates',
  ['engagementId'],
  `SELECT id, name FROM (${AGREED_CANDIDATES}) agreed ORDER BY id`,
);

export function listAgreed(scope: Scope, engagementId: string): Promise<{ id: string; name: string }[]> {
  return scope.ask(AGREED, { engagementId });
}

/** What a report may say of those of the candidates who have an agreed result: no assessor's score or evidence. */
export async function readAgreedResults(
  scope: Scope,
  engagementId: string,
  candidateIds: string[],
): Promise<AgreedResult[]> {
  const found = await Promise.all(
    candidateIds.map((candidateId) => scope.ask(RESULT, { engagementId, candidateId })),
  );
  return found.flat();
}
