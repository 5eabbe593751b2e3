import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { AGREED_CANDIDATES, observersOf } from '../../assessment/index.ts';

/** A recipient's draft, named without making it. */
export interface Target {
  targetId: string;
  /** A digest of the versions of all that the draft reads. The same basis gives the same draft. */
  basis: string;
}

export interface Standing extends Target {
  name: string;
  /** The version that the recipient has, or is about to get. */
  reportId: string | null;
  /** That version has not been compared with this draft yet, and counts as due until it is. */
  isUnchecked: boolean;
  isDue: boolean;
  isWithdrawn: boolean;
  isQueued: boolean;
}

const HERE = '"workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"';

// The plan and the look count by their xmin, because version numbers come round again after a restore.
const FRAME = `(
  SELECT ROW(w.name, e.title, e."companyName", e.language,
    (SELECT id FROM "Logo" WHERE "workspaceId" = w.id), (SELECT xmin FROM "Plan" WHERE ${HERE}),
    (SELECT xmin FROM "Look" WHERE "workspaceId" = w.id))::text
  FROM "Engagement" e JOIN "Workspace" w ON w.id = e."workspaceId" WHERE e.id = asked."engagementId"
)`;

function notes(filter: string): string {
  return `(SELECT string_agg(id || version, ' ' ORDER BY id) FROM "Note" WHERE ${HERE} AND ${filter})`;
}

function digest(...parts: string[]): string {
  return `left(encode(sha256(convert_to(ROW(${parts})::text, 'UTF8')), 'hex'), 32)`;
}

function entry(sharing: string): string {
  return `ROW(a.id, a.name, a.language, a.version, ${notes(`"candidateId" = a.id AND "${sharing}"`)})::text`;
}

function standingsOf(targets: string): string {
  return `SELECT t.*, r.id AS "reportId",
      r.id IS NOT NULL AND r."draftBasis" IS DISTINCT FROM t.basis AS "isUnchecked",
      (r."draftBasis", r."draftFingerprint") IS DISTINCT FROM (t.basis, r.fingerprint) AS "isDue",
      latest.status IS NOT DISTINCT FROM 'withdrawn' AS "isWithdrawn",
      (SELECT true FROM "QueuedReport" WHERE "targetId" = t."targetId") IS NOT NULL AS "isQueued"
    FROM (${targets} OFFSET 0) t LEFT JOIN LATERAL (
      SELECT id, status, fingerprint, "draftBasis", "draftFingerprint" FROM "Report"
      WHERE "targetId" = t."targetId" AND status <> 'failed' ORDER BY version DESC LIMIT 1
    ) latest ON true LEFT JOIN LATERAL (SELECT latest.* WHERE latest.status <> 'withdrawn') r ON true`;
}

const CANDIDATES = `SELECT a.id AS "targetId", a.name, ${digest(FRAME, entry('sharedWithCandidate'))} AS basis
  FROM (${AGREED_CANDIDATES}) a`;

/** SQL for a `Standing` of each candidate in the asked engagement who has a draft. */
export const CANDIDATE_STANDINGS: string = standingsOf(CANDIDATES);

const OF_CANDIDATE = defineQuery<'engagementId' | 'targetId', Standing>(
  'candidate-standing',
  ['engagementId', 'targetId'],
  standingsOf(`${CANDIDATES} WHERE a.id = asked."targetId"`),
);

const OF_COMPANY = defineQuery<'engagementId', Standing>(
  'company-standing',
  ['engagementId'],
  standingsOf(`SELECT asked."engagementId" AS "targetId",
      (SELECT "companyName" FROM "Engagement" WHERE id = asked."engagementId") AS name,
      ${digest(
        FRAME,
        notes('"candidateId" IS NULL AND "sharedWithCompany"'),
        `string_agg(${entry('sharedWithCompany')} || ${observersOf('a.id')}::text, '' ORDER BY a.id)`,
      )} AS basis
    FROM (${AGREED_CANDIDATES}) a HAVING count(*) > 0`),
);

/** Nothing, for a target without a draft. */
export async function findStanding(
  scope: Scope,
  engagementId: string,
  targetId: string,
): Promise<Standing | undefined> {
  const [standing] = await (targetId === engagementId
    ? scope.ask(OF_COMPANY, { engagementId })
    : scope.ask(OF_CANDIDATE, { engagementId, targetId }));
  return standing;
}
