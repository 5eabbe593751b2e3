import type { Sql } from '../db/database.ts';
import type { Migration } from '../db/migrate.ts';
import { ownNames, THIS_SCHEMA } from './catalogue.ts';

/** Drops object by object, because Postern's role need not own the schema. */
export async function dropEverything(sql: Sql, migrations: Migration[]): Promise<void> {
  const isOwn = await ownNames(sql, migrations);
  const objects = await sql.query<{ name: string; statement: string }>(
    `SELECT name::text, format('DROP %s IF EXISTS %s CASCADE', kind, reference) AS statement FROM (
       SELECT oid, relname, 'TABLE', oid::regclass::text, relnamespace FROM pg_class WHERE relkind = 'r'
       UNION ALL SELECT oid, proname, 'ROUTINE', oid::regprocedure::text, pronamespace FROM pg_proc
       UNION ALL SELECT oid, typname, 'TYPE', oid::regtype::text, typnamespace FROM pg_type WHERE typtype = 'e'
     ) AS object (oid, name, kind, reference, schema)
     WHERE schema = ${THIS_SCHEMA} AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`,
  );
  for (const { name, statement } of objects) if (isOwn(name)) await sql.exec(statement);
  await sql.exec('DROP TABLE IF EXISTS _prisma_migrations');
}

/**
 * Lets `load` insert rows in any order and without side effects, which takes only ownership of the tables.
 * Adding the foreign keys again checks every row.
 */
export async function withoutTriggersAndKeys(
  sql: Sql,
  tables: string[],
  load: () => Promise<void>,
): Promise<void> {
  const steps = await sql.query<{ off: string; back: string }>(
    `WITH own AS (SELECT oid FROM pg_class WHERE relnamespace = ${THIS_SCHEMA} AND relname = ANY($1::text[]))
     SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS off,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS back
     FROM pg_constraint WHERE contype = 'f' AND conrelid IN (SELECT oid FROM own)
     UNION ALL
     SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE %s TRIGGER %I', tgrelid::regclass,
         CASE tgenabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END, tgname)
     FROM pg_trigger WHERE NOT tgisinternal AND tgenabled <> 'D' AND tgrelid IN (SELECT oid FROM own)`,
    [tables],
  );
  for (const { off } of steps) await sql.exec(off);
  await load();
  for (const { back } of steps) await sql.exec(back);
}
