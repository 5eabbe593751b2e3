import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../services.ts';
import { lastGoodBackupAt } from './backup-status.ts';
import { type BackupSource, createBackup } from './create-backup.ts';
import { backupFolder, listBackups } from './folder.ts';
import { claimForBackup } from './locks.ts';

const MINUTE_MS = 60_000;
const RETRY_MINUTES = 5;

/** Asks both the database, which the replicas share, and the folder, which outlives a lost database. */
async function msUntilDue({ settings, database }: BackupSource): Promise<number> {
  const intervalMs = settings.BACKUP_INTERVAL_MINUTES * MINUTE_MS;
  const recorded = await lastGoodBackupAt(database.prisma);
  let times = recorded ? [recorded.getTime()] : [];
  try {
    const scheduled = listBackups(backupFolder(settings)).filter(({ kind }) => kind === 'scheduled');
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
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run(): Promise<void> {
    while (settings.BACKUP_INTERVAL_MINUTES > 0 && !signal.aborted) {
      let waitMs = Math.min(RETRY_MINUTES, settings.BACKUP_INTERVAL_MINUTES) * MINUTE_MS;
      try {
        const path = await backUpIfDue(services, signal);
        if (path) log.info({ path }, 'Made a backup');
        waitMs = (await msUntilDue(services)) || waitMs;
      } catch (err) {
        if (!signal.aborted) log.error({ err }, 'The backup failed');
      }
      await sleep(waitMs, undefined, { signal }).catch(() => {});
    }
  }

  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
