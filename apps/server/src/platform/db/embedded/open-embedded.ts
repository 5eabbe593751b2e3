import fs from 'node:fs';
import { join } from 'node:path';
import { PrismaClient } from '../../../generated/prisma/client.ts';
import { withAllParameters } from '../all-parameters.ts';
import type { Database, Sql } from '../database.ts';
import { TRANSACTION_LIMITS } from '../database.ts';
import { lockFolder } from '../folder-lock.ts';
import { prepareCluster } from './cluster.ts';
import type { Session } from './connection.ts';
import { shareConnection } from './connection.ts';
import { startEngine } from './engine.ts';
import { prismaAdapter } from './prisma-adapter.ts';
import { startUpkeep } from './upkeep.ts';

function sqlOn(session: Session): Sql {
  return {
    query: async <Row>(text: string, values?: unknown[]) => (await session.query<Row>(text, values)).rows,
    exec: async (script) => void (await session.exec(script)),
  };
}

async function openCluster(folder: string, unlock: () => void): Promise<Database> {
  await prepareCluster(folder);
  const engine = await startEngine(folder);
  const { pglite, crash } = engine;
  const connection = shareConnection(engine, folder);
  const adapter = withAllParameters(prismaAdapter(connection));
  const prisma = new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS });

  const database: Database = {
    kind: 'embedded',
    prisma,
    crash,
    ...sqlOn(connection),
    inTurn: connection.inTurn,
    async transaction(work) {
      const transaction = await connection.begin();
      try {
        const result = await work(sqlOn(transaction));
        await transaction.commit();
        return result;
      } finally {
        await transaction.rollback();
      }
    },
    async close() {
      if (pglite.closed) return;
      await stopUpkeep();
      await prisma.$disconnect();
      // Closing would write what a crash has left in memory. The next start recovers from the log instead.
      if (!crash.aborted) await pglite.close();
      unlock();
    },
  };
  const stopUpkeep = await startUpkeep(database, folder);
  return database;
}

export async function openEmbedded(dataFolder: string): Promise<Database> {
  fs.mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(dataFolder);
  return openCluster(join(dataFolder, 'database'), unlock).catch((error: unknown) => {
    unlock();
    throw error;
  });
}
