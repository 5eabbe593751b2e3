import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { connectClient } from '../db/postgres/connect.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';

// These are PostgreSQL's advisory locks, so a crash leaves none behind. The embedded database has its folder lock.
const IN_USE = 72_707_401;
const BACKING_UP = 72_707_402;
const RETRY_MS = 500;

type Release = () => Promise<void>;
type LockFunction = 'pg_try_advisory_lock' | 'pg_try_advisory_lock_shared';

async function tryLock(url: string, lock: LockFunction, key: number): Promise<pg.Client | undefined> {
  const client = await connectClient(url);
  let locked = false;
  try {
    await client.query('SET idle_session_timeout = 0');
    locked = (await client.query(`SELECT ${lock}($1) AS locked`, [key])).rows[0].locked;
    return locked ? client : undefined;
  } finally {
    if (!locked) await client.end();
  }
}

/** Keeps a restore away until released, and takes the lock again after an outage. */
export async function markInUse({ DATABASE_URL }: Settings): Promise<Release> {
  if (!DATABASE_URL) return async () => {};
  const take = (): Promise<pg.Client | undefined> =>
    tryLock(DATABASE_URL, 'pg_try_advisory_lock_shared', IN_USE);
  let released = false;
  let client = await take();
  if (!client) throw new StartupError('A backup is being restored. Try again when that has finished.');

  async function takeAgain(): Promise<void> {
    client = undefined;
    while (!client && !released) {
      await sleep(RETRY_MS, undefined, { ref: false });
      if (!released) client = await take().catch(() => undefined);
    }
    if (released) await client?.end();
    else client?.once('end', takeAgain);
  }
  client.once('end', takeAgain);

  return async () => {
    released = true;
    await client?.end();
  };
}

export async function claimForRestore({ DATABASE_URL }: Settings): Promise<Release> {
  if (!DATABASE_URL) return async () => {};
  const client = await tryLock(DATABASE_URL, 'pg_try_advisory_lock', IN_USE);
  if (!client) throw new StartupError('Postern is using this database. Stop every replica, then restore.');
  return () => client.end();
}

const busyFolders = new Set<string>();

/** Waits until no other backup of this database is being written, by this process or any other. */
export async function claimForBackup(
  { DATABASE_URL, DATA_DIR }: Settings,
  signal?: AbortSignal,
): Promise<Release> {
  for (;;) {
    if (DATABASE_URL) {
      const client = await tryLock(DATABASE_URL, 'pg_try_advisory_lock', BACKING_UP);
      if (client) return () => client.end();
    } else if (!busyFolders.has(DATA_DIR)) {
      busyFolders.add(DATA_DIR);
      return async () => void busyFolders.delete(DATA_DIR);
    }
    await sleep(RETRY_MS, undefined, { signal });
  }
}
