import type { Database, Sql } from '../../db/database.ts';
import type { Settings } from '../../settings.ts';
import { addToJournal, journalFolders, listHistories, readJournal } from '../journal/files.ts';
import { findPlace } from './find-place.ts';
import type { History, Place } from './history.ts';
import { beginHistory, continueAt, isAtHome, leadsThrough, newest, UNNAMED } from './history.ts';
import { readPast, storeHistory } from './stored-history.ts';

/** The history that went on here after this database's last change: it has been put back to an earlier state. */
async function findSequel(
  sql: Sql,
  folders: string[],
  pastId: string,
  here: Place,
): Promise<History | undefined> {
  const [last] = await sql.query<{ ms: string }>(
    `SELECT floor(extract(epoch FROM "createdAt") * 1000)::text AS ms FROM "AuditEntry" ORDER BY id DESC LIMIT 1`,
  );
  const lastChange = new Date(Number(last?.ms ?? 0)).toISOString();
  return newest(
    listHistories(folders).filter(
      (known) => known.id !== pastId && isAtHome(known, here) && leadsThrough(known, pastId, lastChange),
    ),
  );
}

/**
 * Decides at a start which history the database goes on with. One that finds itself in a new place is a copy:
 * it takes over the journal as it is now, and from then on has its own.
 */
export async function settleHistory(settings: Settings, database: Database): Promise<History> {
  const folders = journalFolders(settings);
  const here = await findPlace(settings, database);
  return database.transaction(async (sql) => {
    // Replicas that start together must come to one result.
    await sql.exec('LOCK TABLE "DatabaseHistory" IN EXCLUSIVE MODE');
    const past = await readPast(sql);
    const pastId = past === UNNAMED ? past : past?.id;
    const latest = (pastId && (await findSequel(sql, folders, pastId, here))) || past;
    const settled =
      typeof latest === 'object'
        ? continueAt(here, latest)
        : beginHistory(here, latest && { id: latest, ancestors: [], inPlace: true });

    for (const id of new Set([pastId, typeof latest === 'object' ? latest.id : latest])) {
      if (id && id !== settled.id) await addToJournal(folders, settled.id, await readJournal(folders, id));
    }
    await storeHistory(sql, settled);
    return settled;
  });
}
