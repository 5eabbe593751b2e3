import { onTestFinished } from 'vitest';
import { dumpTables } from '../../testing/dump.ts';
import type { TestServer, TestServerOptions } from '../../testing/server.ts';
import { startTestServer } from '../../testing/server.ts';
import type { Sql } from '../db/database.ts';
import { installationOf } from '../unbound.ts';
import { backUpNow } from './back-up-now.ts';

export async function start(options?: TestServerOptions) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
}

export function backUp(server: TestServer) {
  return backUpNow(installationOf(server.services, null), server.services);
}

/** Without what a backup leaves out, and what a backup, a restore or a start adds. */
export async function comparableRows(database: Sql) {
  const differs =
    /^public\."?(\w*Session|BackupStatus|FirebaseCutoff|PendingJob|_prisma_migrations)\b|,(backup\.\w+|user\.signed_in),/;
  return (await dumpTables(database))
    .split('\n')
    .filter((row) => !differs.test(row))
    .sort();
}
