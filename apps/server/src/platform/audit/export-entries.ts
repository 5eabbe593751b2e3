import { Readable } from 'node:stream';
import type { AuditFilter } from '@postern/contract/audit';
import { stringify } from 'csv-stringify/sync';
import { Download } from '../files/download.ts';
import type { AuditLog } from './audit-log.ts';
import { listEntries } from './list-entries.ts';
import { recordAudit } from './record-audit.ts';

const ROWS_AT_A_TIME = 1000;
const COLUMNS = [
  'createdAt',
  'sentence',
  'actorName',
  'actorId',
  'action',
  'targetName',
  'targetId',
  'details',
];

async function* csvOf(log: AuditLog, filter: AuditFilter): AsyncGenerator<string> {
  let cursor: string | null = null;
  do {
    const isFirst: boolean = cursor === null;
    const { items, nextCursor } = await listEntries(log, { ...filter, cursor, limit: ROWS_AT_A_TIME });
    yield stringify(items, {
      columns: COLUMNS,
      bom: isFirst,
      header: isFirst,
      escape_formulas: true,
      // Where the list separator is a semicolon, an unquoted one in a name would start a cell.
      quoted: true,
      cast: { date: (date) => date.toISOString() },
    });
    cursor = nextCursor;
  } while (cursor);
}

export async function exportEntries(log: AuditLog, filter: AuditFilter): Promise<Download> {
  const { from, to } = filter;
  await recordAudit(log.scope, 'audit.exported', log.scope.workspaceId ?? '1', { from, to });
  const csv = Readable.from(csvOf(log, filter), { objectMode: false });
  return new Download('audit-log.csv', 'text/csv; charset=utf-8', csv);
}
