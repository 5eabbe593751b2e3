import { creditFailures, type ExportStatementInput, LINES_PER_EXPORT } from '@postern/contract/credits';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { Download } from '../../../platform/files/download.ts';
import { spreadsheetDownload } from '../../../platform/files/write-spreadsheet.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { getWorkspace } from '../../identity/index.ts';
import { readStatement } from './statement.ts';

const TEXTS = {
  en: {
    name: 'Statement',
    headers: ['No.', 'Date', 'Type', 'Note', 'Credits', 'Balance'],
    kinds: { top_up: 'Top-up', deduction: 'Deduction', charge: 'Charge', purchase: 'Purchase' },
  },
  de: {
    name: 'Kontoauszug',
    headers: ['Nr.', 'Datum', 'Art', 'Vermerk', 'Credits', 'Guthaben'],
    kinds: { top_up: 'Aufladung', deduction: 'Abzug', charge: 'Abbuchung', purchase: 'Kauf' },
  },
};
const WIDTHS = [8, 20, 14, 60, 12, 12];

export async function exportStatement(
  scope: Scope,
  { uid, language, part }: ExportStatementInput,
): Promise<Download> {
  const { entryCount } = await scope.db.account.findUniqueOrThrow({ where: { uid } });
  if (!part && entryCount > LINES_PER_EXPORT) throw new Refusal(creditFailures.statement_too_long);
  const skipped = ((part ?? 1) - 1) * LINES_PER_EXPORT;
  const last = Math.min(entryCount, skipped + LINES_PER_EXPORT);
  const { items } = await readStatement(scope, uid, {
    cursor: String(last + 1),
    limit: Math.max(0, last - skipped),
  });

  const { timeZone } = await getWorkspace(scope);
  // Swedish writes dates the ISO way.
  const time = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  const { name, headers, kinds } = TEXTS[language];
  const rows = items
    .reverse()
    .map((line) => [
      line.position,
      time.format(line.createdAt),
      kinds[line.kind],
      line.note,
      line.amount,
      line.balanceAfter,
    ]);
  const columns = headers.map((header, index) => ({ header, width: WIDTHS[index] }));
  await recordAudit(scope, 'account.statement_exported', uid, { count: rows.length });
  return spreadsheetDownload(`${name} ${uid}`, [{ name, columns, rows }]);
}
