import { createBatcher } from '@postern/guards';
import type { Prisma } from '../../generated/prisma/client.ts';
import type { Sql } from './database.ts';
import { isOutage } from './errors.ts';

type Value = string | null;

/** Hand-written SQL, for a hot path or for counting. Questions asked in one turn of the event loop share one statement. */
export interface SharedQuery<Key extends string, Row> {
  name: string;
  keys: Key[];
  text: string;
  read(json: string): Row;
}

export type Ask = <Key extends string, Row>(
  query: SharedQuery<Key, Row>,
  question: Record<NoInfer<Key>, Value>,
) => Promise<Row[]>;

// Rows travel as JSON, so that a prepared statement outlives a change to a table, and every driver reads them alike.
function readRow<Row>(json: string): Row {
  const row = JSON.parse(json);
  for (const [column, value] of Object.entries(row)) {
    if (column.endsWith('At') && typeof value === 'string') row[column] = new Date(value);
  }
  return row;
}

/**
 * `sql` sees the table `asked`, with a text column for each key and for the scope's "workspaceId", which it must
 * filter by. Each row that it gives holds `asked.position`. Columns whose names end in "At" are instants.
 */
export function defineStatement<Key extends string, Row>(
  name: string,
  keys: Key[],
  sql: string,
): SharedQuery<Key, Row> {
  const columns = ['workspaceId', ...keys];
  // The subqueries hide the lists' length from the planner, which then plans once instead of for each batch.
  const lists = columns.map((_, at) => `(SELECT $${at + 1}::text[])`);
  const text = `WITH asked(${columns.map((column) => `"${column}"`)}, position) AS (
      SELECT * FROM unnest(${lists}) WITH ORDINALITY
    ), found AS (${sql})
    SELECT position::int, to_json(found)::text AS json FROM found`;
  return { name, keys, text, read: readRow };
}

/** A statement whose `select` is written for one question, and runs for each. */
export function defineQuery<Key extends string, Row>(
  name: string,
  keys: Key[],
  select: string,
): SharedQuery<Key, Row> {
  // The offset keeps the planner from turning the look-ups into a join over whole tables.
  return defineStatement(
    name,
    keys,
    `SELECT asked.position, one.* FROM asked, LATERAL (${select} OFFSET 0) one`,
  );
}

type Connection = Sql | Prisma.TransactionClient;
type AnyQuery = SharedQuery<string, unknown>;
type Batcher = (question: Value[]) => Promise<unknown[]>;
type Found = { position: number; json: string };

const batchers = new WeakMap<Connection, Map<AnyQuery, Batcher>>();

async function answer(connection: Connection, query: AnyQuery, questions: Value[][]): Promise<unknown[][]> {
  const names = questions.map((question) => JSON.stringify(question));
  const distinct = new Map(names.map((name, at) => [name, { values: questions[at], rows: [] as unknown[] }]));
  const asked = [...distinct.values()];
  const lists = [null, ...query.keys].map((_, column) => asked.map(({ values }) => values?.[column]));
  const found = await ('$queryRawUnsafe' in connection
    ? connection.$queryRawUnsafe<Found[]>(query.text, ...lists)
    : connection.query<Found>(query.text, lists, query.name));
  for (const { position, json } of found) asked[position - 1]?.rows.push(query.read(json));
  return names.map((name) => distinct.get(name)?.rows ?? []);
}

/** Nothing is kept, and no question joins a statement that has left. Equal questions share their rows, so don't change them. */
export function askOn(connection: Connection, workspaceId: string | null): Ask {
  return <Key extends string, Row>(query: SharedQuery<Key, Row>, question: Record<Key, Value>) => {
    const ofConnection = batchers.get(connection) ?? new Map<AnyQuery, Batcher>();
    const batcher =
      ofConnection.get(query) ??
      createBatcher((questions: Value[][]) => answer(connection, query, questions), { isOutage });
    batchers.set(connection, ofConnection.set(query, batcher));
    return batcher([workspaceId, ...query.keys.map((key) => question[key])]) as Promise<Row[]>;
  };
}
