import { Prisma } from '../../generated/prisma/client.ts';
import type { Sql } from './database.ts';

// In order of preference: the first two sort as "C" does.
const UNICODE_COLLATIONS: string[] = ['pg_c_utf8', 'C.utf8', 'und-x-icu'];

// Keys keep their collation, and PostgreSQL lets no column change that a trigger or a generated column names.
const ALTER_TEXT_COLUMNS = `
  SELECT format('ALTER TABLE %s %s', attrelid::regclass,
    string_agg(format('ALTER %I TYPE text COLLATE %I', attname, $1::text), ', ')) AS statement
  FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
  WHERE relname = ANY($2::text[]) AND pg_table_is_visible(attrelid) AND NOT attisdropped
    AND atttypid = 'text'::regtype AND attname !~ '^id$|Id$'
    AND attcollation = (SELECT oid FROM pg_collation WHERE collname = 'default')
    AND NOT EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid AND contype IN ('p', 'f') AND attnum = ANY(conkey))
    AND NOT EXISTS (SELECT FROM pg_depend WHERE refobjid = attrelid AND refobjsubid = attnum AND deptype = 'n'
      AND classid <> 'pg_constraint'::regclass)
  GROUP BY attrelid`;

/** In a database with the C locale, a search knows the case of A to Z only. There, text gets a collation that knows it all. */
export async function foldCaseBeyondAscii(sql: Sql): Promise<void> {
  const [collation] = await sql.query<{ name: string }>(
    `SELECT name FROM unnest($1::text[]) WITH ORDINALITY AS choice (name, rank)
     WHERE 'Ö' NOT ILIKE 'ö' AND to_regcollation(quote_ident(name)) IS NOT NULL ORDER BY rank LIMIT 1`,
    [UNICODE_COLLATIONS],
  );
  if (!collation) return;
  const tables = Object.values(Prisma.ModelName);
  const changes = await sql.query<{ statement: string }>(ALTER_TEXT_COLUMNS, [collation.name, tables]);
  for (const { statement } of changes) await sql.exec(statement);
}
