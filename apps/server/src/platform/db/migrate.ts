import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS_FOLDER } from '../../paths.ts';
import { StartupError } from '../startup-error.ts';
import type { Database, Sql } from './database.ts';
import { foldCaseBeyondAscii } from './fold-case.ts';

export interface Migration {
  name: string;
  script: string;
  checksum: string;
}

// Prisma's own lock and table, so that its tools agree with what the server did.
const PRISMA_ADVISORY_LOCK = 72_707_369;
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export function readMigrations(folder: string = MIGRATIONS_FOLDER): Migration[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return entries
    .map(({ name }) => name)
    .sort()
    .map((name) => {
      const script = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, script, checksum: createHash('sha256').update(script).digest('hex') };
    });
}

/** Until the caller's transaction ends. */
export async function lockMigrations(sql: Sql): Promise<void> {
  await sql.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_ADVISORY_LOCK]);
}

/** Applies those of `migrations` that are missing, inside the caller's transaction. */
export async function applyMigrations(sql: Sql, migrations: Migration[]): Promise<void> {
  await lockMigrations(sql);
  await sql.exec(CREATE_HISTORY);
  const applied = await sql.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );

  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new StartupError(`The database is from a newer Postern (migration ${name}). Upgrade.`);
    if (known.checksum !== checksum)
      throw new StartupError(`Migration ${name} was edited after it was applied.`);
  }

  for (const { name, script, checksum } of migrations) {
    if (applied.some((migration) => migration.name === name)) continue;
    await sql.exec(script);
    await sql.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** All or nothing, and once only, however many replicas start together. */
export function migrate(database: Database, migrations: Migration[] = readMigrations()): Promise<void> {
  return database.transaction(async (sql) => {
    await applyMigrations(sql, migrations);
    await foldCaseBeyondAscii(sql);
  });
}
