import { randomUUID } from 'node:crypto';
import type { Sql } from '../db/database.ts';
import type { Store } from '../db/scope.ts';
import type { Table } from './catalogue.ts';
import { appliedMigrations, listSequences, listTables, quote } from './catalogue.ts';
import type { Content, Entry, Header } from './format.ts';
import { CHUNK_TABLE, FORMAT, STANDALONE_VERSION } from './format.ts';
import { readHistory } from './history/stored-history.ts';

export interface SnapshotFile extends Content {
  id: string;
  workspaceId: string;
  positions: number[];
}

export interface Snapshot {
  header: Header;
  files: SnapshotFile[];
  read(file: SnapshotFile): AsyncIterable<Uint8Array>;
  /** All rows, but of the files' contents only those of `files`. It can be read once. */
  entries(files: SnapshotFile[]): AsyncIterable<Entry>;
}

interface Cursors {
  header: Header;
  tables: (Table & { cursor: string })[];
  files: SnapshotFile[];
  sequences: Entry[];
}

const ROWS_PER_FETCH = 200;
const BINARY_ROWS_PER_FETCH = 4;

const STORED_CHUNK = 'SELECT bytes FROM "FileChunk" WHERE "fileId" = $1 AND position = $2';
const STORED_OR_DELETED_CHUNK = `${STORED_CHUNK}
  UNION ALL SELECT bytes FROM pg_temp.deleted_chunks WHERE file = $1 AND position = $2`;

// The trigger "FileChunk_kept_for_backup" fills the table.
const KEEP_DELETED_CHUNKS = `DROP TABLE IF EXISTS pg_temp.deleted_chunks;
  CREATE TEMP TABLE deleted_chunks (file text, position int, bytes bytea, UNIQUE (file, position));
  SET postern.keep_deleted_chunks = on`;
const FORGET_DELETED_CHUNKS = 'SET postern.keep_deleted_chunks = off; DROP TABLE pg_temp.deleted_chunks';

async function declareCursors(
  sql: Sql,
  leftOut: string[],
  lifetime: 'WITH HOLD' | 'WITHOUT HOLD',
): Promise<Cursors> {
  await sql.exec(`SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 3;
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
  const createdAt = new Date().toISOString();
  const migrations = await appliedMigrations(sql);
  const history = await readHistory(sql);
  const tables = (await listTables(sql))
    .filter(({ name }) => !leftOut.includes(name) && name !== CHUNK_TABLE.table)
    .map((table) => ({ ...table, cursor: quote(randomUUID()) }));

  for (const { name, columns, cursor } of tables) {
    const values = columns.map((column) => quote(column.name) + (column.type === 'bytea' ? '' : '::text'));
    await sql.exec(`DECLARE ${cursor} NO SCROLL CURSOR ${lifetime} FOR SELECT ${values} FROM ${quote(name)}`);
  }
  return {
    header: { format: FORMAT, version: STANDALONE_VERSION, createdAt, migrations, history },
    tables,
    files: await sql.query<SnapshotFile>(
      `SELECT f.id, f."workspaceId", f.sha256, f.size, json_agg(c.position ORDER BY c.position) AS positions
       FROM "StoredFile" f JOIN "FileChunk" c ON c."fileId" = f.id GROUP BY f.id ORDER BY f.id`,
    ),
    sequences: await listSequences(sql, tables),
  };
}

function toText(value: string | Uint8Array | null | undefined): string | null {
  if (!(value instanceof Uint8Array)) return value ?? null;
  return Buffer.from(value.buffer, value.byteOffset, value.length).toString('base64');
}

function snapshotOf(
  query: Sql['query'],
  { header, tables, files, sequences }: Cursors,
  chunkQuery: string,
): Snapshot {
  async function readChunk(fileId: string, position: number): Promise<Uint8Array> {
    const [chunk] = await query<{ bytes: Uint8Array }>(chunkQuery, [fileId, position]);
    if (!chunk) throw new Error(`File ${fileId} vanished during the backup`);
    return chunk.bytes;
  }

  return {
    header,
    files,
    async *read({ id, positions }) {
      for (const position of positions) yield await readChunk(id, position);
    },
    async *entries(included) {
      for (const { name, columns, cursor } of tables) {
        yield { table: name, columns: columns.map((column) => column.name) };
        const count = columns.some(({ type }) => type === 'bytea') ? BINARY_ROWS_PER_FETCH : ROWS_PER_FETCH;
        for (let more = true; more; ) {
          const rows = await query<Record<string, string | Uint8Array | null>>(
            `FETCH ${count} FROM ${cursor}`,
          );
          for (const row of rows) yield columns.map((column) => toText(row[column.name]));
          more = rows.length === count;
        }
      }
      yield CHUNK_TABLE;
      for (const { id, workspaceId, positions } of included) {
        for (const position of positions)
          yield [workspaceId, id, String(position), toText(await readChunk(id, position))];
      }
      yield* sequences;
    },
  };
}

/** Gives `use` the whole database as it is at one instant, a few rows at a time. */
export async function withSnapshot(
  { database, features }: Store,
  use: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  const leftOut = features.flatMap(({ leftOutOfBackups = [] }) => leftOutOfBackups);
  if (database.kind === 'postgres') {
    return database.transaction(async (sql) => {
      await sql.exec('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
      await use(snapshotOf(sql.query, await declareCursors(sql, leftOut, 'WITHOUT HOLD'), STORED_CHUNK));
    });
  }

  // An open transaction would stop every request. Held cursors are copies of the rows, and outlive it.
  // Files never change, so they need no copy unless they are deleted.
  const cursors = await database.transaction(async (sql) => {
    await sql.exec(KEEP_DELETED_CHUNKS);
    return declareCursors(sql, leftOut, 'WITH HOLD');
  });
  try {
    const query: Sql['query'] = (text, values) => database.inTurn(() => database.query(text, values));
    await use(snapshotOf(query, cursors, STORED_OR_DELETED_CHUNK));
  } finally {
    await database.exec(
      [FORGET_DELETED_CHUNKS, ...cursors.tables.map(({ cursor }) => `CLOSE ${cursor}`)].join(';'),
    );
  }
}
