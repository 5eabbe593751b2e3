import fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { PrismaClient } from '../../generated/prisma/client.ts';
import { repeat } from '../jobs/repeat.ts';
import type { Database, Sql } from './database.ts';
import { TRANSACTION_LIMITS } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { syncPath, syncTree } from './sync-to-disk.ts';

interface EmscriptenStream {
  path: string;
  /** The host's file descriptor. A folder has none. */
  nfd?: number;
}

interface EmscriptenFolder {
  stream_ops: { fsync?: (stream: EmscriptenStream) => number };
}

// `-F` switches fsync off, and Emscripten ignores fdatasync, which is the default for the WAL.
const START_PARAMS: string[] = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'wal_sync_method=fsync', '-c', 'TimeZone=UTC'],
];

/** PGlite's file system drops fsync. This leans on its internals, so its version is pinned and a test counts the syncs. */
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

/** Made beside its place and then renamed, so that an interrupted first start leaves no half database. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  syncTree(draft);
  fs.renameSync(draft, folder);
  syncPath(dirname(folder));
}

/** There are no background processes to do this, and without it the log and the tables only ever grow. */
function scheduleUpkeep(pglite: PGlite): (() => Promise<void>)[] {
  const every = (minutes: number, statement: string): (() => Promise<void>) =>
    repeat(() => pglite.exec(statement), {
      everyMs: minutes * 60_000,
      onError: (error) => process.emitWarning(String(error)),
    });
  return [every(5, 'CHECKPOINT'), every(60, 'VACUUM ANALYZE')];
}

function sqlOn(client: PGlite | Transaction): Sql {
  return {
    query: async <Row>(text: string, values?: unknown[]) => (await client.query<Row>(text, values)).rows,
    exec: async (script) => void (await client.exec(script)),
  };
}

export async function openEmbedded(dataFolder: string): Promise<Database> {
  fs.mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataFolder);
  const folder = join(dataFolder, 'database');
  if (!fs.existsSync(folder)) await createCluster(folder);

  const pglite = await PGlite.create(folder, { startParams: START_PARAMS });
  passSyncsToDisk(pglite, folder);
  const upkeep = scheduleUpkeep(pglite);
  const prisma = new PrismaClient({
    adapter: new PrismaPGlite(pglite),
    transactionOptions: TRANSACTION_LIMITS,
  });

  return {
    kind: 'embedded',
    prisma,
    ...sqlOn(pglite),
    transaction: (work) => pglite.transaction((transaction) => work(sqlOn(transaction))),
    async close() {
      for (const stop of upkeep) await stop();
      await prisma.$disconnect();
      if (!pglite.closed) await pglite.close();
      unlock();
    },
  };
}
