import type { Prisma } from '../../../generated/prisma/client.ts';
import type { DetailsOf } from '../../../platform/audit/events.ts';
import { recordAudits } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineQuery, defineStatement } from '../../../platform/db/shared-query.ts';
import { withheldFromCompany } from '../briefing/withheld.ts';
import type { HeldLink } from '../links/find-link.ts';
import { isOnRecord, type Reading, SITTING } from './sittings.ts';

interface LinkRead {
  link: HeldLink;
  reading: Reading;
}

interface Prepared {
  isFirst: boolean;
  details: DetailsOf<'link.read'>;
  row: Prisma.ReadCreateManyInput & { linkId: string };
}

type Same = 'linkId' | 'item' | 'reportId' | 'documentId';

const SAME: Same[] = ['linkId', 'item', 'reportId', 'documentId'];
const IS_SAME = `r."linkId" = asked."linkId" AND r."workspaceId" = asked."workspaceId" AND r.item::text = asked.item
  AND r."reportId" IS NOT DISTINCT FROM asked."reportId" AND r."documentId" IS NOT DISTINCT FROM asked."documentId"`;

const EARLIER = defineQuery<Same, object>(
  'earlier-read',
  SAME,
  `SELECT id FROM "Read" r WHERE ${IS_SAME} AND kind <> 'load' LIMIT 1`,
);

const FORGET_LOAD = defineStatement<Same | 'confirmed', object>(
  'forget-load',
  [...SAME, 'confirmed'],
  `DELETE FROM "Read" USING asked, LATERAL (
     SELECT id FROM "Read" r WHERE ${IS_SAME} AND kind = 'load' AND confirmed::text = asked.confirmed AND ${SITTING} OFFSET 0
   ) loaded WHERE "Read".id = loaded.id RETURNING asked.position`,
);

function lockIfFree(table: string, id: string): string {
  return `SELECT FROM "${table}" WHERE id = asked."${id}" AND "workspaceId" = asked."workspaceId" FOR NO KEY UPDATE SKIP LOCKED`;
}

const LOCK_IF_FREE = defineQuery<'linkId' | 'candidateId', object>(
  'lock-for-read',
  ['linkId', 'candidateId'],
  `SELECT WHERE (asked."candidateId" IS NULL OR EXISTS (${lockIfFree('Candidate', 'candidateId')}))
     AND EXISTS (${lockIfFree('Link', 'linkId')})`,
);

/** Nothing for a read that is on record. */
async function prepare(scope: Scope, { link, reading }: LinkRead): Promise<Prepared[]> {
  const { id: linkId, workspaceId, audience, contactName, confirmed } = link;
  const { kind, item, engagementId, candidateId, reportId = null, documentId = null } = reading;
  const same = { linkId, item, reportId, documentId };
  if (await isOnRecord(scope, linkId, reading, confirmed)) return [];
  const isFirst = kind !== 'load' && (await scope.ask(EARLIER, same)).length === 0;
  // The person who has now shown themselves accounts for the page's load.
  if (kind === 'view') await scope.ask(FORGET_LOAD, { ...same, confirmed: String(confirmed) });
  const withheldIds = item === 'report' && !candidateId ? await withheldFromCompany(scope, engagementId) : [];
  const details = { audience, engagementId, candidateId, reportId, documentId, confirmed };
  return [{ isFirst, details, row: { ...details, ...same, workspaceId, kind, contactName, withheldIds } }];
}

/** Each read is of another link, and the transaction holds that link and the candidate. */
async function insert(scope: Scope, reads: LinkRead[]): Promise<void> {
  const prepared = (await Promise.all(reads.map((read) => prepare(scope, read)))).flat();
  if (prepared.length === 0) return;
  await scope.db.read.createMany({ data: prepared.map(({ row }) => row) });
  const firsts = prepared.flatMap(({ isFirst, row, details }) =>
    isFirst ? { targetId: row.linkId, details } : [],
  );
  if (firsts.length > 0) await recordAudits(scope, 'link.read', firsts);
}

/** Says of each read whether it was dealt with. It waits for no lock, so one held link keeps no other reader waiting. */
function insertFree(scope: Scope, reads: LinkRead[]): Promise<boolean[]> {
  return scope.transact(async (scope) => {
    const areFree = await Promise.all(
      reads.map(async ({ link, reading: { candidateId } }, at) => {
        if (reads.findIndex((other) => other.link.id === link.id) < at) return false;
        return (await scope.ask(LOCK_IF_FREE, { linkId: link.id, candidateId })).length > 0;
      }),
    );
    await insert(
      scope,
      reads.filter((_, at) => areFree[at]),
    );
    return areFree;
  });
}

/** A crowd that opens its reports after a release shares its transactions. */
export async function addLinkRead(scope: Scope, read: LinkRead): Promise<void> {
  if (await scope.share(insertFree, read)) return;
  const { candidateId } = read.reading;
  await scope.transact(async (scope) => {
    // In the order in which an erasure takes them, which deletes a candidate before their link.
    if (candidateId) await scope.lock('Candidate', { id: candidateId });
    await scope.lock('Link', { id: read.link.id });
    await insert(scope, [read]);
  });
}
