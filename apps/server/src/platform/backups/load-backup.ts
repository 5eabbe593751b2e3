import type { Sql } from '../db/database.ts';
import type { Migration } from '../db/migrate.ts';
import { applyMigrations, lockMigrations } from '../db/migrate.ts';
import type { Store } from '../db/scope.ts';
import { markJobsRestored } from '../jobs/queue.ts';
import type { Table } from './catalogue.ts';
import { listTables, quote } from './catalogue.ts';
import type { Header, Row } from './format.ts';
import { BadBackupError } from './format.ts';
import { migrationsOf, readBackup } from './read-backup.ts';
import { dropEverything, withoutTriggersAndKeys } from './rebuild-schema.ts';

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

async function insertEntries(sql: Sql, tables: Table[], path: string): Promise<void> {
  let insert = '';
  let rows: Row[] = [];
  let bytes = 0;
  async function flush(): Promise<void> {
    if (rows.length > 0) await sql.query(insert, [JSON.stringify(rows)]);
    rows = [];
    bytes = 0;
  }

  for await (const item of readBackup(path)) {
    if (Array.isArray(item)) {
      rows.push(item);
      for (const value of item) bytes += value?.length ?? 1;
      if (bytes >= BYTES_PER_INSERT) await flush();
    } else if ('table' in item) {
      await flush();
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

/** Rebuilds the tables as they were then, fills them, and migrates on. It is one transaction, so a crash changes nothing. */
export function loadBackup(
  { database, features }: Store,
  path: string,
  backup: Header,
  migrations: Migration[],
): Promise<void> {
  return database.transaction(async (sql) => {
    await sql.exec('SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0');
    // Before any table, or a replica that starts now would deadlock with this.
    await lockMigrations(sql);
    await dropEverything(sql, migrations);
    await applyMigrations(sql, migrationsOf(backup, migrations));
    const tables = await listTables(sql, migrations);
    const names = tables.map(({ name }) => name);
    await withoutTriggersAndKeys(sql, names, () => insertEntries(sql, tables, path));
    await applyMigrations(sql, migrations);
    await markJobsRestored(sql);
    for (const { afterRestore } of features) if (afterRestore) await sql.exec(afterRestore);
    await sql.exec(`ANALYZE ${(await listTables(sql, migrations)).map(({ name }) => quote(name))}`);
  });
}
