import type { Sql } from '../../db/database.ts';
import type { History } from './history.ts';
import { history, UNNAMED } from './history.ts';

async function hasTable(sql: Sql, name: string): Promise<boolean> {
  return (await sql.query('SELECT 1 WHERE to_regclass($1::text) IS NOT NULL', [`"${name}"`])).length > 0;
}

/** Not through Prisma: before a restore, the tables may be those of another release. */
export async function readHistory(sql: Sql): Promise<History | undefined> {
  if (!(await hasTable(sql, 'DatabaseHistory'))) return undefined;
  const [row] = await sql.query<{ record: unknown }>('SELECT record FROM "DatabaseHistory"');
  return row && history.parse(row.record);
}

/** Undefined for a new database, which has no past. */
export async function readPast(sql: Sql): Promise<History | typeof UNNAMED | undefined> {
  const stored = await readHistory(sql);
  if (stored || !(await hasTable(sql, 'User'))) return stored;
  return (await sql.query('SELECT 1 FROM "User" LIMIT 1')).length > 0 ? UNNAMED : undefined;
}

export async function storeHistory(sql: Sql, record: History): Promise<void> {
  await sql.query(
    `INSERT INTO "DatabaseHistory" (record) VALUES ($1::text::jsonb)
     ON CONFLICT (id) DO UPDATE SET record = excluded.record`,
    [JSON.stringify(record)],
  );
}
