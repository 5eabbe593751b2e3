import fs from 'node:fs';
import { join } from 'node:path';
import { repeat } from '../../jobs/repeat.ts';
import type { Database, Sql } from '../database.ts';
import { hasRoom } from '../disk-room.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
/** Of 16 MiB each. */
const MAX_SEGMENTS = 3;

function listSegments(folder: string): string[] {
  return fs.readdirSync(join(folder, 'pg_wal')).filter((name) => /^[0-9A-F]{24}$/.test(name));
}

/** Moves on to a new segment of the write-ahead log and deletes the others, with whatever text they hold. */
export async function emptyLog(sql: Sql): Promise<void> {
  await sql.exec('SELECT pg_switch_wal()');
  await sql.exec('CHECKPOINT');
}

/** Segments that were recycled for later use still hold their old text, and a checkpoint leaves them. */
async function removeRecycledSegments(sql: Sql, folder: string): Promise<void> {
  const [current] = await sql.query<{ name: string }>(
    'SELECT pg_walfile_name(pg_current_wal_insert_lsn()) AS name',
  );
  for (const name of listSegments(folder))
    if (current && name > current.name) fs.rmSync(join(folder, 'pg_wal', name));
}

export async function vacuum(database: Database, signal: AbortSignal): Promise<void> {
  const tables = await database.query<{ name: string }>(
    `SELECT oid::regclass::text AS name FROM pg_class WHERE relkind = 'r' AND relpersistence = 'p'`,
  );
  for (const { name } of tables)
    if (!signal.aborted) await database.inTurn(() => database.exec(`VACUUM ANALYZE ${name}`));
}

/**
 * There are no background processes to do this, and without it the log and the tables only ever grow.
 * Call it before anybody else uses the database. Returns its stop.
 */
export async function startUpkeep(database: Database, folder: string): Promise<() => Promise<void>> {
  const onError = (error: unknown): void => process.emitWarning(String(error));
  async function boundLog(): Promise<void> {
    if (listSegments(folder).length > MAX_SEGMENTS) await database.exec('CHECKPOINT');
  }
  let emptiedAt: string | undefined;
  async function emptyLogIfUsed(): Promise<void> {
    // Moving on pads the segment to its full size, which a nearly full disk would not survive.
    if (!hasRoom(folder, 0)) return;
    // The next transaction id moves only when something is written.
    const [now] = await database.query<{ next: string }>(
      'SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS next',
    );
    if (now?.next === emptiedAt) return;
    await emptyLog(database);
    emptiedAt = now?.next;
  }

  await removeRecycledSegments(database, folder);
  await emptyLogIfUsed();
  const stops = [
    repeat(boundLog, { everyMs: SECOND_MS / 4, afterErrorMs: MINUTE_MS, onError }),
    repeat(emptyLogIfUsed, { everyMs: 5 * MINUTE_MS, onError }),
    repeat((signal) => vacuum(database, signal), { everyMs: 60 * MINUTE_MS, onError }),
  ];
  return async () => {
    for (const stop of stops) await stop();
    if (!database.crash.aborted) await emptyLogIfUsed().catch(onError);
  };
}
