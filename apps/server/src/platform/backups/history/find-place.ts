import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import type { Sql } from '../../db/database.ts';
import type { Settings } from '../../settings.ts';
import type { Place } from './history.ts';

function digest(...parts: unknown[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 32);
}

/** A copy of the folder has the same file, but with another path, inode or time of birth. */
function identifyFolder(folder: string): string {
  const path = join(folder, 'identity');
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!fs.existsSync(path)) fs.writeFileSync(path, randomUUID(), { mode: 0o600 });
    const { ino, birthtimeNs } = fs.statSync(path, { bigint: true });
    return digest(fs.realpathSync(path), ino, birthtimeNs, fs.readFileSync(path, 'utf8'));
  } catch {
    // Beside PostgreSQL, the folder need not be writable. An unknown one is taken for a copy, which harms nobody.
    return randomUUID();
  }
}

function addressOf(url: string): string {
  const [, host, database, query] = /^\w+:\/\/(?:[^/?]*@)?([^/?]*)([^?]*)(.*)$/.exec(url) ?? [];
  return `${new URLSearchParams(query).get('host') ?? host}${database}`;
}

/** Where this database is. `sql` is needed for PostgreSQL only, and must not be a transaction. */
export async function findPlace({ DATA_DIR, DATABASE_URL }: Settings, sql: Sql | undefined): Promise<Place> {
  const folder = identifyFolder(DATA_DIR);
  const machine = hostname();
  if (!DATABASE_URL || !sql)
    return { address: DATA_DIR, machine, database: folder, home: folder, upSince: null };

  const [server] = await sql.query<{ id: string; schema: string; upSince: string }>(
    `SELECT oid::text AS id, current_schema()::text AS schema,
       extract(epoch FROM pg_postmaster_start_time())::text AS "upSince"
     FROM pg_database WHERE datname = current_database()`,
  );
  // Some hosts withhold this function.
  const [cluster] = await sql
    .query<{ id: string }>('SELECT system_identifier::text AS id FROM pg_control_system()')
    .catch((error: { code?: string }) => (error.code === '42501' ? [] : Promise.reject(error)));
  const address = addressOf(DATABASE_URL);
  return {
    address,
    machine,
    database: digest(cluster?.id, server?.id, server?.schema),
    home: digest(folder, address, server?.schema),
    upSince: server?.upSince ?? null,
  };
}
