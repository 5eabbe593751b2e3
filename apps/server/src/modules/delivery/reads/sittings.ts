import type { Read } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';

/** What was read, and how. */
export interface Reading extends Pick<Read, 'kind' | 'item' | 'engagementId' | 'candidateId'> {
  reportId?: string | undefined;
  documentId?: string | undefined;
  /** Goes on with a download that broke off. */
  isResumed?: boolean;
}

// Pages load themselves again, and would fill the log with what is one sitting.
const SITTING_MINUTES = 30;
export const SITTING = `at > now() - interval '${SITTING_MINUTES} minutes'`;

type Same = 'readerId' | 'kind' | 'item' | 'engagementId' | 'candidateId' | 'thingId' | 'confirmed';

const RECENT = defineQuery<Same, object>(
  'recent-read',
  ['readerId', 'kind', 'item', 'engagementId', 'candidateId', 'thingId', 'confirmed'],
  `SELECT id FROM (
     SELECT * FROM "Read" WHERE "linkId" = asked."readerId" AND ${SITTING}
     UNION ALL SELECT * FROM "Read" WHERE "userId" = asked."readerId" AND ${SITTING}
   ) r WHERE "workspaceId" = asked."workspaceId" AND "engagementId" = asked."engagementId"
     AND (kind::text = asked.kind OR (kind = 'view' AND asked.kind = 'load'))
     AND item::text = asked.item AND confirmed::text = asked.confirmed
     AND "candidateId" IS NOT DISTINCT FROM asked."candidateId"
     AND coalesce("reportId", "documentId") IS NOT DISTINCT FROM asked."thingId"
   LIMIT 1`,
);

export async function isOnRecord(
  scope: Scope,
  readerId: string,
  reading: Reading,
  confirmed = false,
): Promise<boolean> {
  const { kind, item, engagementId, candidateId, reportId, documentId, isResumed } = reading;
  if (kind === 'download' && !isResumed) return false;
  const thingId = reportId ?? documentId ?? null;
  const question = { readerId, kind, item, engagementId, candidateId, thingId, confirmed: String(confirmed) };
  return (await scope.ask(RECENT, question)).length > 0;
}
