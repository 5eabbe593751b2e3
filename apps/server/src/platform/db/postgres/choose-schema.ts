import pg from 'pg';
import { StartupError } from '../../startup-error.ts';
import type { Sql } from '../database.ts';
import { parameterOf } from './address.ts';

/** Up to this migration, Postern ignored `?schema=` and kept its tables in `public`. */
const LAST_TO_IGNORE_SCHEMA = '20261225999999';

async function hasTables(sql: Sql, schema: string): Promise<boolean> {
  const found = await sql.query(
    `SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'Installation'
     AND has_schema_privilege(schemaname, 'USAGE') AND pg_has_role(tableowner, 'USAGE')`,
    [schema],
  );
  return found.length > 0;
}

/** Starting empty beside such an installation would look like the loss of all its data. */
async function refuseToLeaveDataBehind(sql: Sql, schema: string): Promise<void> {
  if ((await hasTables(sql, schema)) || !(await hasTables(sql, 'public'))) return;
  const later = await sql.query('SELECT FROM public._prisma_migrations WHERE migration_name > $1', [
    LAST_TO_IGNORE_SCHEMA,
  ]);
  if (later.length > 0) return;
  throw new StartupError(
    `DATABASE_URL: Postern's data is in the schema "public", because earlier versions ignored "schema=${schema}". Remove that from the address.`,
  );
}

async function currentSchema(sql: Sql): Promise<string | null | undefined> {
  return (await sql.query<{ name: string | null }>('SELECT current_schema() AS name'))[0]?.name;
}

/** The one that the address names, which is made if need be, or else the first on the search path. */
export async function chooseSchema(sql: Sql, url: string): Promise<string> {
  const named = parameterOf(url, 'schema');
  if (named) await refuseToLeaveDataBehind(sql, named);
  if (named && !(await currentSchema(sql))) {
    // Another replica may have been quicker, and a missing right is named below.
    await sql.exec(`CREATE SCHEMA ${pg.escapeIdentifier(named)}`).catch(() => {});
  }
  const schema = await currentSchema(sql);
  if (schema) return schema;
  throw new StartupError(
    `DATABASE_URL: ${named ? `the schema "${named}"` : 'the schema on the search_path'} does not exist, or the role may not use it. Create it, and grant the role USAGE and CREATE on it.`,
  );
}
