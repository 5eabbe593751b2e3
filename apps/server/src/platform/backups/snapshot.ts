import { randomUUID } from 'node:crypto';
import type { Sql } from '../db/database.ts';
import type { Store } from '../db/scope.ts';
import type { Table } from './catalogue.ts';
import { appliedMigrations, listSequences, listTables, quote } from './catalogue.ts';
import type { Entry, Header } from './format.ts';
import { FORMAT } from './format.ts';

export type Snapshot = AsyncIterable<Header | Entry>;

interface Cursors {
  header: Header;
  tables: (Table & { cursor: string })[];
  sequences: Entry[];
}

const ROWS_PER_FETCH = 200;
const BINARY_ROWS_PER_FETCH = 4;

async function declareCursors(
  sql: Sql,
  leftOut: string[],
  lifetime: 'WITH HOLD' | 'WITHOUT HOLD',
): Promise<Cursors> {
  await sql.exec(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
    SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
  const createdAt = new Date().toISOString();
  const migrations = await appliedMigrations(sql);
  const tables = (await listTables(sql))
    .filter(({ name }) => !leftOut.includes(name))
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
  { database, features }: Store,
  use: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  const leftOut = features.flatMap(({ leftOutOfBackups = [] }) => leftOutOfBackups);
  if (database.kind === 'postgres') {
    return database.transaction(async (sql) =>
      use(fetchAll(sql, await declareCursors(sql, leftOut, 'WITHOUT HOLD'))),
    );
  }

  // An open transaction would stop every request. Held cursors are copied to temporary files, and outlive it.
  const cursors = await database.transaction((sql) => declareCursors(sql, leftOut, 'WITH HOLD'));
  try {
    await use(fetchAll(database, cursors));
  } finally {
    await database.exec(cursors.tables.map(({ cursor }) => `CLOSE ${cursor}`).join(';'));
  }
}
