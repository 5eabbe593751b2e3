import { basename } from 'node:path';
import { backupFailures } from '@postern/contract/backups';
import { recordAudit } from '../audit/record-audit.ts';
import type { InstallationScope } from '../db/scope.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { storeOf } from '../unbound.ts';
import { createBackup } from './create-backup.ts';
import { claimForBackup } from './locks.ts';

/** Returns the file's path. */
export async function backUpNow(scope: InstallationScope, services: Services): Promise<string> {
  const { settings } = services;
  const release = await claimForBackup(settings);
  const path = await createBackup({ ...storeOf(services), settings }, 'manual')
    .catch((error: Error) => {
      throw new Refusal(backupFailures.backup_failed, { cause: error.message });
    })
    .finally(release);
  await recordAudit(scope, 'backup.created', basename(path));
  return path;
}
