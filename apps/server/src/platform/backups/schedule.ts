import { repeat } from '../jobs/repeat.ts';
import type { Services } from '../services.ts';
import { storeOf } from '../unbound.ts';
import { lastGoodBackupAt } from './backup-status.ts';
import type { BackupSource } from './create-backup.ts';
import { createBackup } from './create-backup.ts';
import { backupFolder } from './folder.ts';
import { readHistory } from './history/stored-history.ts';
import { claimForBackup } from './locks.ts';
import { listOwnBackups } from './own-backups.ts';

const MINUTE_MS = 60_000;
const RETRY_MINUTES = 5;

/** Asks both the database, which the replicas share, and the folder, which outlives a restore. */
async function msUntilDue({ settings, database }: BackupSource): Promise<number> {
  const intervalMs = settings.BACKUP_INTERVAL_MINUTES * MINUTE_MS;
  const recorded = await lastGoodBackupAt(database.prisma);
  const history = await readHistory(database);
  let times = recorded ? [recorded.getTime()] : [];
  try {
    const own = history ? await listOwnBackups(backupFolder(settings), history) : [];
    const scheduled = own.filter(({ kind }) => kind === 'scheduled');
    times = times.concat(scheduled.map(({ createdAt }) => Date.parse(createdAt)));
  } catch {
    // The attempt will record what is wrong with the folder.
    return 0;
  }
  // A time far ahead comes from a wrong clock, and must not put backups off.
  const ages = times.map((time) => Date.now() - time).filter((age) => age > -intervalMs);
  return Math.max(0, ...ages.map((age) => intervalMs - age));
}

/** Makes none while the last is younger than the interval, so that restarts cannot push good ones out. */
export async function backUpIfDue(source: BackupSource, signal?: AbortSignal): Promise<string | undefined> {
  const release = await claimForBackup(source.settings, signal);
  try {
    return (await msUntilDue(source)) > 0 ? undefined : await createBackup(source, 'scheduled', signal);
  } finally {
    await release();
  }
}

/** Returns the way to stop, which abandons a backup in progress. */
export function scheduleBackups(services: Services): () => Promise<void> {
  const { settings, log } = services;
  if (settings.BACKUP_INTERVAL_MINUTES === 0) return async () => {};
  const source = { ...storeOf(services), settings };
  const everyMs = Math.min(RETRY_MINUTES, settings.BACKUP_INTERVAL_MINUTES) * MINUTE_MS;

  async function backUp(signal: AbortSignal): Promise<number> {
    const path = await backUpIfDue(source, signal);
    if (path) log.info({ path }, 'Made a backup');
    return (await msUntilDue(source)) || everyMs;
  }
  return repeat(backUp, {
    everyMs,
    firstAfterMs: 0,
    onError: (err) => log.error({ err }, 'The backup failed'),
  });
}
