import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import split from 'split2';
import type { Migration } from '../db/migrate.ts';
import { readMigrations } from '../db/migrate.ts';
import type { Entry, Header } from './format.ts';
import {
  BadBackupError,
  DamagedBackupError,
  entry,
  FORMAT,
  header,
  SHARING_VERSION,
  trailer,
} from './format.ts';

export interface BackupSummary extends Header {
  path: string;
  rows: number;
  /** Of the rows of its audit log. */
  auditIds: Set<string>;
}

const READ_BYTES = 256 * 1024;
const MAX_LINE_LENGTH = 256 * 1024 * 1024;

function parseHeader(path: string, line: string): Header {
  const value = JSON.parse(line);
  if (value?.format === FORMAT && value.version > SHARING_VERSION) {
    throw new BadBackupError(`${path} is from a newer Postern (format ${value.version}). Upgrade first.`);
  }
  return header.parse(value);
}

function explain(path: string, error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof BadBackupError || error.name === 'AbortError')
    return error;
  if ('syscall' in error) return new BadBackupError(`${path} cannot be read (${error.message}).`);
  return new DamagedBackupError(`${path} is damaged, incomplete or not a Postern backup.`);
}

/** Yields the header and then the entries. Only one that ends without an error was whole. */
export async function* readBackup(path: string, signal?: AbortSignal): AsyncIterable<Header | Entry> {
  const lines: AsyncIterable<string> = pipeline(
    createReadStream(path, { highWaterMark: READ_BYTES, signal }),
    createGunzip({ chunkSize: READ_BYTES }),
    split({ maxLength: MAX_LINE_LENGTH }),
    // The loop below gets the error.
    () => {},
  );
  const hash = createHash('sha256');
  let previous: string | undefined;
  let isFirst = true;
  try {
    for await (const line of lines) {
      if (previous !== undefined) {
        hash.update(previous).update('\n');
        yield isFirst ? parseHeader(path, previous) : entry.parse(JSON.parse(previous));
        isFirst = false;
      }
      previous = line;
    }
    if (trailer.parse(JSON.parse(previous ?? '')).sha256 !== hash.digest('hex')) throw new Error('checksum');
  } catch (error) {
    throw explain(path, error);
  }
}

/** Reads no further than it must, so the rest may be damaged. */
export async function readHeader(path: string): Promise<Header> {
  for await (const item of readBackup(path)) if ('format' in item) return item;
  throw new DamagedBackupError(`${path} is not a Postern backup.`);
}

/** Reads the whole file. */
export async function inspectBackup(path: string, signal?: AbortSignal): Promise<BackupSummary> {
  const auditIds = new Set<string>();
  let auditIdColumn = -1;
  let rows = 0;
  for await (const item of readBackup(path, signal)) {
    if (Array.isArray(item)) {
      rows++;
      if (auditIdColumn >= 0) auditIds.add(item[auditIdColumn] ?? '');
    } else if ('table' in item) auditIdColumn = item.table === 'AuditEntry' ? item.columns.indexOf('id') : -1;
  }
  return { ...(await readHeader(path)), path, rows, auditIds };
}

/** The migrations that lead to the tables as they were in the backup. */
export function migrationsOf(backup: Header, known: Migration[] = readMigrations()): Migration[] {
  return backup.migrations.map(({ name, checksum }) => {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw new BadBackupError(`The backup is from a newer Postern (${name}). Upgrade first.`);
    if (migration.checksum === checksum) return migration;
    throw new BadBackupError(`The backup was made with another version of migration ${name}.`);
  });
}
