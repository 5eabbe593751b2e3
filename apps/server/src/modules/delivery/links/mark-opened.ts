import type { Link } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineStatement } from '../../../platform/db/shared-query.ts';

// Rows that are being changed are skipped, so that one held link keeps no other reader waiting.
const MARK = defineStatement<'tokenHash', object>(
  'mark-opened',
  ['tokenHash'],
  `UPDATE "Link" l SET "firstOpenedAt" = coalesce(l."firstOpenedAt", now()), "lastOpenedAt" = now()
   FROM asked, LATERAL (
     SELECT id FROM "Link" WHERE "tokenHash" = asked."tokenHash" AND "workspaceId" = asked."workspaceId"
     FOR NO KEY UPDATE SKIP LOCKED
   ) free
   WHERE l.id = free.id RETURNING asked.position`,
);

export async function markOpened(scope: Scope, { id, tokenHash, firstOpenedAt }: Link): Promise<void> {
  const [marked] = await scope.ask(MARK, { tokenHash });
  if (marked || firstOpenedAt) return;
  // That a link was opened at all is worth waiting for.
  const now = new Date();
  await scope.db.link.updateMany({
    where: { id, tokenHash, firstOpenedAt: null },
    data: { firstOpenedAt: now, lastOpenedAt: now },
  });
}
