import type { Page } from '@postern/contract/common';
import type { StatementLine, StatementPaging } from '@postern/contract/credits';
import type { LedgerEntry } from '../../../generated/prisma/client.ts';
import { matching } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';

const CHART_POINTS = 200;

async function positionsMatching({ db }: Scope, uid: string, paging: StatementPaging): Promise<number[]> {
  const rows = await db.usageEntry.findMany({
    where: {
      uid,
      ledgerPosition: paging.cursor ? { lt: Number(paging.cursor) } : { not: null },
      ...matching(paging.search, 'note'),
    },
    select: { ledgerPosition: true },
    orderBy: { ledgerPosition: 'desc' },
    take: paging.limit + 1,
  });
  return rows.flatMap(({ ledgerPosition }) => ledgerPosition ?? []);
}

/** Newest first. Staff and the customer read the same one. */
export async function readStatement(
  scope: Scope,
  uid: string,
  paging: StatementPaging,
): Promise<Page<StatementLine>> {
  const { cursor, limit, search } = paging;
  const position = search
    ? { in: await positionsMatching(scope, uid, paging) }
    : { lt: cursor ? Number(cursor) : undefined };
  const found = await scope.db.ledgerEntry.findMany({
    where: { uid, position },
    orderBy: { position: 'desc' },
    take: limit + 1,
  });
  const entries = found.slice(0, limit);
  const usage = await scope.db.usageEntry.findMany({
    where: { uid, ledgerPosition: { in: entries.map((entry) => entry.position) } },
    select: { ledgerPosition: true, note: true },
  });
  const notes = new Map(usage.map(({ ledgerPosition, note }) => [ledgerPosition, note]));
  return {
    items: entries.map((entry) => ({ ...entry, note: notes.get(entry.position) ?? '' })),
    nextCursor: found.length > limit ? String(entries.at(-1)?.position) : null,
  };
}

/** Entries spread evenly over the whole ledger, oldest first, so that a long one costs no more to chart. */
export async function readBalanceHistory({ db }: Scope, uid: string): Promise<LedgerEntry[]> {
  const { entryCount } = await db.account.findUniqueOrThrow({ where: { uid }, select: { entryCount: true } });
  const step = (entryCount - 1) / (CHART_POINTS - 1);
  const positions = new Set(Array.from({ length: CHART_POINTS }, (_, index) => 1 + Math.round(index * step)));
  return db.ledgerEntry.findMany({
    where: { uid, position: { in: [...positions] } },
    orderBy: { position: 'asc' },
  });
}
