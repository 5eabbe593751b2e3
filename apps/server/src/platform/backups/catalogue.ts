import pg from 'pg';
import type { Sql } from '../db/database.ts';
import type { Migration } from '../db/migrate.ts';
import { readMigrations } from '../db/migrate.ts';
import type { Header } from './format.ts';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

export const quote: (name: string) => string = pg.escapeIdentifier;
export const THIS_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

const DEFINITION =
  /(?:CREATE (?:OR REPLACE |UNLOGGED )?(?:TABLE|TYPE|FUNCTION)(?: IF NOT EXISTS)?|RENAME TO)\s+"?(\w+)/gi;

export async function appliedMigrations(sql: Sql): Promise<Header['migrations']> {
  const history = await sql.query(`SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (history.length === 0) return [];
  return sql.query(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL ORDER BY migration_name`,
  );
}

/** Tells Postern's tables, types and functions from any that an operator keeps beside them. */
export async function ownNames(
  sql: Sql,
  migrations: Migration[] = readMigrations(),
): Promise<(name: string) => boolean> {
  const applied = await appliedMigrations(sql);
  // What a newer release made cannot be told apart.
  if (applied.some(({ name }) => !migrations.some((known) => known.name === name))) return () => true;
  const defined = migrations.flatMap(({ script }) => [...script.matchAll(DEFINITION)]);
  return (name) => defined.some((match) => match[1] === name);
}

/** Unlogged tables, such as the limiter's, are not meant to outlive a crash, and so belong in no backup. */
export async function listTables(sql: Sql, migrations?: Migration[]): Promise<Table[]> {
  const isOwn = await ownNames(sql, migrations);
  const tables = await sql.query<Table>(
    `SELECT c.relname::text AS name,
       json_agg(json_build_object('name', a.attname, 'type', format_type(a.atttypid, a.atttypmod))
         ORDER BY a.attnum) AS columns
     FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
     WHERE c.relnamespace = ${THIS_SCHEMA} AND c.relkind = 'r' AND c.relname <> '_prisma_migrations'
       AND c.relpersistence = 'p' AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
     GROUP BY c.relname ORDER BY c.relname`,
  );
  return tables.filter(({ name }) => isOwn(name));
}

/** Those that number a column of one of `tables`, and have been used. */
export function listSequences(sql: Sql, tables: Table[]): Promise<{ sequence: string; value: string }[]> {
  return sql.query(
    `SELECT s.relname::text AS sequence, pg_sequence_last_value(s.oid)::text AS value
     FROM pg_class t JOIN pg_depend d ON d.refobjid = t.oid JOIN pg_class s ON s.oid = d.objid
     WHERE t.relnamespace = ${THIS_SCHEMA} AND t.relname = ANY($1::text[])
       AND CASE WHEN s.relkind = 'S' THEN pg_sequence_last_value(s.oid) IS NOT NULL END`,
    [tables.map(({ name }) => name)],
  );
}
