import type { Sql } from '../../../platform/db/database.ts';

export interface LedgerMismatch {
  uid: string;
  balance: number;
  ledgerSum: number;
}

const MISMATCHES = `SELECT a.uid, a.balance, coalesce(l.sum, 0)::float8 AS "ledgerSum" FROM "Account" a
  LEFT JOIN (SELECT uid, sum(amount), sum(greatest(amount, 0)) AS granted, count(*) FROM "LedgerEntry" GROUP BY uid) l USING (uid)
  WHERE (a.balance, a."totalGranted", a."entryCount") <> (coalesce(l.sum, 0), coalesce(l.granted, 0), coalesce(l.count, 0))
  ORDER BY a.uid LIMIT 100`;

/** The first hundred accounts whose totals differ from their ledger's. It reads the whole ledger. */
export function findLedgerMismatches(database: Sql): Promise<LedgerMismatch[]> {
  return database.query(MISMATCHES);
}
