import { onTestFinished, vi } from 'vitest';
import { FEATURES } from '../../app/features.ts';
import { dumpTables } from '../../testing/dump.ts';
import type { TestServer, TestServerOptions } from '../../testing/server.ts';
import { startTestServer } from '../../testing/server.ts';
import type { Sql } from '../db/database.ts';
import { installationOf } from '../unbound.ts';
import { backUpNow } from './back-up-now.ts';
import { backupFolder } from './folder.ts';
import type { RestoreOptions } from './restore-backup.ts';
import { restoreBackup } from './restore-backup.ts';
import { backUpIfDue } from './schedule.ts';

export async function start(options?: TestServerOptions) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
}

export function backUp(server: TestServer) {
  return backUpNow(installationOf(server.services, null), server.services);
}

/** Stops the server, restores, and starts another on the same database. */
export async function restart(server: TestServer, path: string, options?: RestoreOptions) {
  await server.close();
  const { settings } = server.services;
  const result = await restoreBackup(settings, FEATURES, path, options);
  return {
    result,
    restored: await start({ storage: server.storage, env: { BACKUP_DIR: backupFolder(settings) } }),
  };
}

/** Makes the scheduled backup that is due `hours` from now. The caller resets the clock. */
export async function backUpLater({ store, services: { settings } }: TestServer, keep: number, hours = 1.01) {
  vi.setSystemTime(Date.now() + hours * 3_600_000);
  return (await backUpIfDue({
    ...store,
    settings: { ...settings, BACKUP_INTERVAL_MINUTES: 60, BACKUP_KEEP: keep },
  }))!;
}

/** Without what a backup leaves out, and what a backup, a restore or a start adds. */
export async function comparableRows(database: Sql) {
  const differs =
    /^public\."?(\w*Session|BackupStatus|DatabaseHistory|EventFeed|FirebaseCutoff|PendingJob|_prisma_migrations)\b|,(backup\.\w+|workspace\.restored|user\.signed_in),/;
  return (await dumpTables(database))
    .split('\n')
    .filter((row) => !differs.test(row))
    .sort();
}
