// Everything that leans on PGlite's internals. Its version is pinned, and each point has a test.
import fs from 'node:fs';
import { join, posix } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { StartupError } from '../../startup-error.ts';
import { syncPath } from '../sync-to-disk.ts';

export interface Engine {
  pglite: PGlite;
  /** Aborted, with the cause, once PostgreSQL has crashed. Only a new start brings it back. */
  crash: AbortSignal;
}

interface EmscriptenStream {
  path: string;
  /** The host's file descriptor. A folder has none. */
  nfd?: number;
}

interface EmscriptenFolder {
  stream_ops: { fsync?: (stream: EmscriptenStream) => number };
}

const SETTINGS = {
  // Emscripten ignores fdatasync, which is the default.
  wal_sync_method: 'fsync',
  TimeZone: 'UTC',
  // The operating system caches the files too, and can give that memory back.
  shared_buffers: '32MB',
  // A recycled segment of the log would keep its old text.
  wal_recycle: 'off',
  wal_init_zero: 'off',
};

// `-F` switches fsync off.
const START_PARAMS: string[] = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
];

/** The exit status by which PGlite unwinds after an ordinary SQL error. */
const SQL_ERROR = 100;
const CRASH_SHUTDOWN = '57P02';

/** PGlite's file system drops fsync. */
function passSyncsToDisk(pglite: PGlite, folder: string): void {
  const { FS } = pglite.Module;
  const mount = FS.cwd();
  const { stream_ops } = FS.lookupPath(mount, {}).node as unknown as EmscriptenFolder;
  stream_ops.fsync = ({ nfd, path }) => {
    if (nfd === undefined) syncPath(join(folder, posix.relative(mount, path)));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

/** PGlite swallows a crash and calls PostgreSQL again, for ever. After one, every way in throws instead. */
function watchForCrash({ Module }: PGlite, lastWords: () => string | undefined): AbortSignal {
  const crash = new AbortController();
  const refuse = (): never => {
    throw crash.signal.reason;
  };
  for (const entry of ['_PostgresMainLoopOnce', '_PostgresMainLongJmp'] as const) {
    const run = Module[entry];
    Module[entry] = () => {
      try {
        run();
      } catch (error) {
        const { status, message } = error as { status?: number; message?: string };
        if (status === SQL_ERROR) throw error;
        const failure = new StartupError(`The embedded database has stopped: ${lastWords() ?? message}.`);
        crash.abort(Object.assign(failure, { code: CRASH_SHUTDOWN }));
        Object.assign(Module, {
          _PostgresMainLoopOnce: refuse,
          _PostgresSendReadyForQueryIfNecessary: refuse,
          stackRestore: refuse,
        });
        refuse();
      }
    };
  }
  return crash.signal;
}

export async function startEngine(folder: string): Promise<Engine> {
  let lastWords: string | undefined;
  function onStderr(line: string): boolean {
    lastWords ??= /^[^"]*\b(?:PANIC|FATAL): +(.+)/.exec(line)?.[1];
    return false;
  }

  const pglite = await PGlite.create(folder, { startParams: START_PARAMS, onStderr }).catch(
    (error: Error) => {
      throw new StartupError(`The database in ${folder} cannot be opened: ${lastWords ?? error.message}.`);
    },
  );
  passSyncsToDisk(pglite, folder);
  return { pglite, crash: watchForCrash(pglite, () => lastWords) };
}
