import type { BackupStatus } from '@postern/contract/backups';
import type { InstallationScope } from '../db/scope.ts';
import type { Settings } from '../settings.ts';
import { backupFolder } from './folder.ts';

export async function lastGoodBackupAt(db: InstallationScope['db']): Promise<Date | null> {
  return (await db.backupStatus.findFirst())?.succeededAt ?? null;
}

export async function describeBackups(
  db: InstallationScope['db'],
  settings: Settings,
): Promise<BackupStatus> {
  const { succeededAt, fileName, bytes, failedAt, failure } = (await db.backupStatus.findFirst()) ?? {};
  const intervalMinutes = settings.BACKUP_INTERVAL_MINUTES;

  function findState(): BackupStatus['state'] {
    if (failedAt) return 'failed';
    if (intervalMinutes === 0) return 'off';
    if (!succeededAt) return 'pending';
    return Date.now() - succeededAt.getTime() > 2 * intervalMinutes * 60_000 ? 'overdue' : 'good';
  }

  return {
    state: findState(),
    lastSuccess: succeededAt && fileName ? { at: succeededAt, fileName, bytes: Number(bytes) } : null,
    lastFailure: failedAt ? { at: failedAt, cause: failure ?? '' } : null,
    folder: backupFolder(settings),
    intervalMinutes,
    keep: settings.BACKUP_KEEP,
  };
}
