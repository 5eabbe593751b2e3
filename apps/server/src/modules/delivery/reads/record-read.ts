import type { Read } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery } from '../../../platform/db/shared-query.ts';
import { withheldFromCompany } from '../briefing/withheld.ts';
import type { HeldLink } from '../links/find-link.ts';
import { markOpened } from '../links/mark-opened.ts';

/** What was read, and how. */
export interface Reading extends Pick<Read, 'kind' | 'item' | 'engagementId' | 'candidateId'> {
  reportId?: string | undefined;
  documentId?: string | undefined;
  /** Goes on with a download that broke off. */
  isResumed?: boolean;
}

// Pages load themselves again, and would fill the log with what is one sitting.
const SITTING_MINUTES = 30;
const SITTING = `at > now() - interval '${SITTING_MINUTES} minutes'`;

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

async function isOnRecord(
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

function addLinkRead(scope: Scope, link: HeldLink, reading: Reading): Promise<void> {
  const { id: linkId, workspaceId, audience, contactName, confirmed } = link;
  const { kind, item, engagementId, candidateId, reportId = null, documentId = null } = reading;
  const same = { linkId, item, reportId, documentId };
  return scope.transact(async (scope) => {
    const { db } = scope;
    // In the order in which an erasure takes them, which deletes a candidate before their link.
    if (candidateId) await scope.lock('Candidate', { id: candidateId });
    await scope.lock('Link', { id: linkId });
    if (await isOnRecord(scope, linkId, reading, confirmed)) return;
    const isFirst = kind !== 'load' && !(await db.read.count({ where: { ...same, kind: { not: 'load' } } }));
    if (kind === 'view') {
      const at = { gt: new Date(Date.now() - SITTING_MINUTES * 60_000) };
      // The person who has now shown themselves accounts for the page's load.
      await db.read.deleteMany({ where: { ...same, kind: 'load', confirmed, at } });
    }
    const withheldIds =
      item === 'report' && !candidateId ? await withheldFromCompany(scope, engagementId) : [];
    await db.read.create({
      data: {
        workspaceId,
        engagementId,
        candidateId,
        ...same,
        kind,
        audience,
        contactName,
        confirmed,
        withheldIds,
      },
    });
    if (isFirst)
      await recordAudit(scope, 'link.read', linkId, {
        audience,
        engagementId,
        candidateId,
        reportId,
        documentId,
        confirmed,
      });
  });
}

/** Call it before the content leaves. All but a `load` counts as opening the link. */
export async function recordLinkRead(scope: Scope, link: HeldLink, reading: Reading): Promise<void> {
  const [isKnown] = await Promise.all([
    isOnRecord(scope, link.id, reading, link.confirmed),
    reading.kind !== 'load' && markOpened(scope, link),
  ]);
  if (!isKnown) await addLinkRead(scope, link, reading);
}

export async function recordStaffRead(scope: Scope, reading: Reading): Promise<void> {
  const { db, workspaceId, actorId: userId } = scope;
  const { isResumed: _isResumed, ...what } = reading;
  if (userId && !(await isOnRecord(scope, userId, reading)))
    await db.read.create({ data: { workspaceId, userId, ...what } });
}
