import { randomUUID } from 'node:crypto';
import type { Database, Sql } from '../db/database.ts';
import { appliedMigrations, listSequences, listTables, quote, type Table } from './catalogue.ts';
import { type Entry, FORMAT, type Header } from './format.ts';

export type Snapshot = AsyncIterable<Header | Entry>;

interface Cursors {
  header: Header;
  tables: (Table & { cursor: string })[];
  sequences: Entry[];
}

// A restore must end every session and reset link, and an old status would report the wrong backup.
const LEFT_OUT = /Session$|^PasswordReset$|^BackupStatus$/;
const ROWS_PER_FETCH = 200;
const BINARY_ROWS_PER_FETCH = 4;

async function declareCursors(sql: Sql, lifetime: 'WITH HOLD' | 'WITHOUT HOLD'): Promise<Cursors> {
  await sql.exec(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
    SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
  const createdAt = new Date().toISOString();
  const migrations = await appliedMigrations(sql);
  const tables = (await listTables(sql))
    .filter(({ name }) => !LEFT_OUT.test(name))
    .map((table) => ({ ...table, cursor: quote(randomUUID()) }));

  for (const { name, columns, cursor } of tables) {
    const values = columns.map((column) => quote(column.name) + (column.type === 'bytea' ? '' : '::text'));
    await sql.exec(`DECLARE ${cursor} NO SCROLL CURSOR ${lifetime} FOR SELECT ${values} FROM ${quote(name)}`);
  }
  return {
    header: { ...FORMAT, createdAt, migrations },
    tables,
    sequences: await listSequences(sql, tables),
  };
}

function toText(value: string | Uint8Array | null | undefined): string | null {
  return value instanceof Uint8Array ? Buffer.from(value).toString('base64') : (value ?? null);
}

async function* fetchAll(sql: Sql, { header, tables, sequences }: Cursors): Snapshot {
  yield header;
  for (const { name, columns, cursor } of tables) {
    yield { table: name, columns: columns.map((column) => column.name) };
    const count = columns.some(({ type }) => type === 'bytea') ? BINARY_ROWS_PER_FETCH : ROWS_PER_FETCH;
    for (let more = true; more; ) {
      const rows = await sql.query<Record<string, string | Uint8Array | null>>(
        `FETCH ${count} FROM ${cursor}`,
      );
      for (const row of rows) yield columns.map((column) => toText(row[column.name]));
      more = rows.length === count;
    }
  }
  yield* sequences;
}

/** Gives `use` the whole database as it is at one instant, a few rows at a time. */
export async function withSnapshot(
  database: Database,
  use: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  if (database.kind === 'postgres') {
    return database.transaction(async (sql) => use(fetchAll(sql, await declareCursors(sql, 'WITHOUT HOLD'))));
  }

  // An open transaction would stop every request. Held cursors are copied to temporary files, and outlive it.
  const cursors = await database.transaction((sql) => declareCursors(sql, 'WITH HOLD'));
  try {
    await use(fetchAll(database, cursors));
  } finally {
    await database.exec(cursors.tables.map(({ cursor }) => `CLOSE ${cursor}`).join(';'));
  }
}
