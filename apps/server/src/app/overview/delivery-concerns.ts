import { type Concern, EXPIRING_WITHIN_DAYS } from '@postern/contract/overview';
import type { Scope } from '../../platform/db/scope.ts';
import { defineQuery } from '../../platform/db/shared-query.ts';

const NAMES_SHOWN = 3;

const HERE = '"workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"';
export const SOON: string = `now() + interval '${EXPIRING_WITHIN_DAYS * 24} hours'`;

// Whether somebody holds a link is `isUnsent`, turned round. A company with named contacts needs no main link.
const CONCERNS = defineQuery<'engagementId', Concern>(
  'delivery-concerns',
  ['engagementId'],
  `WITH unreleased AS (
     SELECT * FROM "Document" WHERE ${HERE} AND "releasedToCompanyAt" IS NULL AND "releasedToCandidateAt" IS NULL
   ), released("targetId", "candidateId") AS (
     SELECT "targetId", "candidateId" FROM "Report" WHERE ${HERE} AND status = 'released'
     UNION SELECT "engagementId", NULL FROM "Document" WHERE ${HERE} AND "releasedToCompanyAt" IS NOT NULL
     UNION SELECT "candidateId", "candidateId" FROM "Document" WHERE ${HERE} AND "releasedToCandidateAt" IS NOT NULL
   ), concern(kind, "candidateId", name, rank) AS (
     SELECT 'unreleased_candidate_documents', "candidateId", NULL, min(id) FROM unreleased
       WHERE "candidateId" IS NOT NULL GROUP BY "candidateId"
     UNION ALL SELECT 'unreleased_company_documents', NULL, title, id FROM unreleased WHERE "candidateId" IS NULL
     UNION ALL SELECT 'not_invited', "candidateId", NULL, coalesce("candidateId", '') FROM released r
       WHERE (SELECT true FROM "Link" WHERE "targetId" = r."targetId" LIMIT 1) IS NULL
     UNION ALL SELECT kind, "candidateId", nullif("contactName", ''), coalesce("candidateId", ' ' || "contactKey")
       FROM "Link" l LEFT JOIN LATERAL (
         SELECT status = 'failed' AS failed, "isFirst" AND status <> 'sent' AND problem IS DISTINCT FROM 'unconfirmed' AS unsent
         FROM "Invitation" WHERE "linkId" = l.id AND "tokenHash" = l."tokenHash" LIMIT 1
       ) mail ON true,
       LATERAL (SELECT unsent IS NOT TRUE AS held, "firstOpenedAt" IS NULL AS unopened, ("expiresAt" <= now()) IS TRUE AS ended) state,
       LATERAL (VALUES
         ('undelivered', failed),
         ('unopened_links', held AND unopened AND NOT ended),
         ('expiring_links', held AND "expiresAt" <= ${SOON} AND NOT ended),
         ('expired_unopened', held AND unopened AND ended)
       ) kinds(kind, applies)
       WHERE ${HERE} AND applies
   )
   SELECT kind, count(*)::int, ARRAY(
     SELECT coalesce(
       name,
       (SELECT name FROM "Candidate" WHERE id = shown."candidateId"),
       (SELECT "companyName" FROM "Engagement" WHERE id = asked."engagementId")
     ) FROM concern shown WHERE shown.kind = counted.kind ORDER BY rank COLLATE "C" LIMIT ${NAMES_SHOWN}
   ) AS names
   FROM concern counted GROUP BY kind`,
);

/** About documents, links and invitations, in no order. */
export function deliveryConcerns(scope: Scope, engagementId: string): Promise<Concern[]> {
  return scope.ask(CONCERNS, { engagementId });
}
