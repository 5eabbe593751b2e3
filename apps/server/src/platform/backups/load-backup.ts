import type { Sql } from '../db/database.ts';
import type { Migration } from '../db/migrate.ts';
import { applyMigrations, lockMigrations } from '../db/migrate.ts';
import type { Store } from '../db/scope.ts';
import { markJobsRestored } from '../jobs/queue.ts';
import type { Table } from './catalogue.ts';
import { listTables, quote } from './catalogue.ts';
import type { Row } from './format.ts';
import { BadBackupError, CHUNK_TABLE } from './format.ts';
import type { History } from './history/history.ts';
import { storeHistory } from './history/stored-history.ts';
import type { BackupSummary } from './read-backup.ts';
import { migrationsOf, readBackup } from './read-backup.ts';
import { dropEverything, withoutTriggersAndKeys } from './rebuild-schema.ts';
import { contentsBeside, readContent } from './shared-contents.ts';

export interface LoadOptions {
  migrations: Migration[];
  /** What the database goes on with. */
  history: History;
  /** Leaves every file empty, for a rehearsal. */
  withoutFiles?: boolean;
}

const BYTES_PER_INSERT = 1024 * 1024;

/** Types come from the catalogue, so nothing in a file becomes SQL. */
function insertStatement(table: Table | undefined, name: string, columns: string[]): string {
  const values = columns.map((column, index) => {
    const type = table?.columns.find((known) => known.name === column)?.type;
    if (!type)
      throw new BadBackupError(`The backup has ${name}.${column}, which its migrations do not make.`);
    return type === 'bytea' ? `decode(item->>${index}, 'base64')` : `(item->>${index})::${type}`;
  });
  return `INSERT INTO ${quote(name)} (${columns.map(quote)}) OVERRIDING SYSTEM VALUE
    SELECT ${values} FROM jsonb_array_elements($1::text::jsonb) AS item`;
}

async function insertEntries(sql: Sql, tables: Table[], path: string, skipped?: string): Promise<void> {
  let insert = '';
  let isSkipped = false;
  let rows: Row[] = [];
  let bytes = 0;
  async function flush(): Promise<void> {
    if (rows.length > 0) await sql.query(insert, [JSON.stringify(rows)]);
    rows = [];
    bytes = 0;
  }

  for await (const item of readBackup(path)) {
    if (Array.isArray(item)) {
      if (isSkipped) continue;
      rows.push(item);
      for (const value of item) bytes += value?.length ?? 1;
      if (bytes >= BYTES_PER_INSERT) await flush();
    } else if ('table' in item) {
      await flush();
      isSkipped = item.table === skipped;
      const table = tables.find(({ name }) => name === item.table);
      insert = insertStatement(table, item.table, item.columns);
      // Rows that a migration seeds are in the backup too.
      await sql.exec(`DELETE FROM ${quote(item.table)}`);
    } else if ('sequence' in item) {
      await sql.query('SELECT setval($1::text::regclass, $2::text::bigint)', [
        quote(item.sequence),
        item.value,
      ]);
    }
  }
  await flush();
}

async function insertSharedContents(sql: Sql, backup: BackupSummary): Promise<void> {
  const folder = contentsBeside(backup.path, backup);
  const files = await sql.query<{ id: string; workspaceId: string; sha256: string; size: number }>(
    'SELECT id, "workspaceId", sha256, size FROM "StoredFile" WHERE sha256 = ANY($1::text[])',
    [(backup.contents ?? []).map(({ sha256 }) => sha256)],
  );
  for (const file of files) {
    let position = 0;
    for await (const bytes of readContent(folder, file)) {
      await sql.query(
        'INSERT INTO "FileChunk" ("workspaceId", "fileId", position, bytes) VALUES ($1, $2, $3, $4)',
        [file.workspaceId, file.id, position++, bytes],
      );
    }
  }
}

/** Rebuilds the tables as they were then, fills them, and migrates on. It is one transaction, so a crash changes nothing. */
export function loadBackup(
  { database, features }: Store,
  backup: BackupSummary,
  { migrations, history, withoutFiles }: LoadOptions,
): Promise<void> {
  return database.transaction(async (sql) => {
    await sql.exec('SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0');
    // Before any table, or a replica that starts now would deadlock with this.
    await lockMigrations(sql);
    await dropEverything(sql, migrations);
    await applyMigrations(sql, migrationsOf(backup, migrations));
    const tables = await listTables(sql, migrations);
    const names = tables.map(({ name }) => name);
    await withoutTriggersAndKeys(sql, names, async () => {
      await insertEntries(sql, tables, backup.path, withoutFiles ? CHUNK_TABLE.table : undefined);
      if (!withoutFiles) await insertSharedContents(sql, backup);
    });
    await applyMigrations(sql, migrations);
    await storeHistory(sql, history);
    await markJobsRestored(sql);
    for (const { afterRestore } of features) if (afterRestore) await sql.exec(afterRestore);
    await sql.exec(`ANALYZE ${(await listTables(sql, migrations)).map(({ name }) => quote(name))}`);
  });
}
