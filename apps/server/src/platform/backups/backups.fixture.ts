import { onTestFinished } from 'vitest';
import { dumpTables } from '../../testing/dump.ts';
import { startTestServer, type TestServer, type TestServerOptions } from '../../testing/server.ts';
import type { Sql } from '../db/database.ts';
import { installationScope } from '../db/scope.ts';
import { backUpNow } from './back-up-now.ts';

export async function start(options?: TestServerOptions) {
  const server = await startTestServer(options);
  onTestFinished(server.close);
  return server;
}

export function backUp(server: TestServer) {
  return backUpNow(installationScope(server.prisma, null), server.services);
}

/** Without what a backup leaves out, and what a backup, a restore or a start adds. */
export async function comparableRows(database: Sql) {
  const differs =
    /^pgboss|^public\."?(\w*Session|BackupStatus|FirebaseCutoff|PendingJob|_prisma_migrations)\b|,(backup\.\w+|user\.signed_in),/;
  return (await dumpTables(database))
    .split('\n')
    .filter((row) => !differs.test(row))
    .sort();
}
