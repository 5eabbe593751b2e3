import { findLedgerMismatches } from '../../../modules/commerce/index.ts';
import { describeBackups } from '../../../platform/backups/backup-status.ts';
import { backupFolder } from '../../../platform/backups/folder.ts';
import { readHistory } from '../../../platform/backups/history/stored-history.ts';
import { listLabelledBackups, listOwnBackups } from '../../../platform/backups/own-backups.ts';
import { verifyBackup } from '../../../platform/backups/verify-backup.ts';
import type { Database } from '../../../platform/db/database.ts';
import type { Services } from '../../../platform/services.ts';
import { storeOf } from '../../../platform/unbound.ts';
import type { Check, Finding } from './check.ts';
import { check } from './check.ts';

const OLD_DAYS = 30;

async function checkDatabase(database: Database, { maintenance }: Services): Promise<Finding> {
  const [row] = await database.query<{ version: string; foldsCase: boolean }>(
    `SELECT current_setting('server_version') AS version,
       coalesce((SELECT name FROM "Candidate" LIMIT 0), 'Ö') ILIKE 'ö' AS "foldsCase"`,
  );
  const detail = `PostgreSQL ${row?.version}${database.kind === 'embedded' ? ', embedded' : ''}.`;
  if (!row?.foldsCase)
    return [
      'warning',
      `${detail} A search for "ö" misses "Ö". Restore a backup into a database with ENCODING UTF8.`,
    ];
  return maintenance.isOn ? ['warning', `${detail} Maintenance is on.`] : ['ok', detail];
}

async function checkBackups(database: Database, { settings }: Services): Promise<Finding> {
  const { state, lastSuccess, lastFailure } = await describeBackups(database.prisma, settings);
  if (lastFailure) return ['failed', `The last backup failed: ${lastFailure.cause}`];
  if (state === 'overdue') return ['failed', `None has succeeded since ${lastSuccess?.at.toISOString()}.`];

  const folder = backupFolder(settings);
  const files = await listLabelledBackups(folder);
  const history = await readHistory(database);
  const own = new Set((history ? await listOwnBackups(folder, history) : []).map(({ name }) => name));
  // A file that does not say whose it is may be our newest, and damaged.
  const newest = files.find((file) => own.has(file.name) || file.history === null);
  if (!newest) return ['warning', `There are no backups of this installation in ${folder}.`];
  const { createdAt } = await verifyBackup(newest.path);
  const good = `The newest, of ${createdAt}, is good.`;
  if (state === 'off') return ['warning', `${good} BACKUP_INTERVAL_MINUTES is 0, so no more are made.`];

  const oldBefore = Date.now() - OLD_DAYS * 86_400_000;
  const old = files.findLast(
    (file) => (file.kind !== 'scheduled' || !own.has(file.name)) && Date.parse(file.createdAt) < oldBefore,
  );
  if (!old) return ['ok', good];
  return ['warning', `${good} ${old.name} is over ${OLD_DAYS} days old, and may hold people erased since.`];
}

async function checkLedger(database: Database): Promise<Finding> {
  const wrong = await findLedgerMismatches(database);
  if (wrong.length === 0) return ['ok', "Every account's totals equal its ledger's."];
  const accounts = wrong.map(
    ({ uid, balance, ledgerSum }) => `${uid} (balance ${balance}, ledger ${ledgerSum})`,
  );
  return ['failed', `Totals differ from the ledger: ${accounts.join(', ')}`];
}

export async function checkData(services: Services): Promise<Check[]> {
  const { database } = storeOf(services);
  return [
    await check('database', () => checkDatabase(database, services)),
    await check('backups', () => checkBackups(database, services)),
    await check('ledger', () => checkLedger(database)),
  ];
}
