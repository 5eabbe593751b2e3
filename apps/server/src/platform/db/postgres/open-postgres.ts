import { PrismaPg } from '@prisma/adapter-pg';
import { Semaphore } from 'async-mutex';
import type pg from 'pg';
import { PrismaClient } from '../../../generated/prisma/client.ts';
import { StartupError } from '../../startup-error.ts';
import { withAllParameters } from '../all-parameters.ts';
import type { Database, Sql } from '../database.ts';
import { TRANSACTION_LIMITS } from '../database.ts';
import { chooseSchema } from './choose-schema.ts';
import { createPool } from './connect.ts';

/** The rest of the pool is always free for requests. */
const CONNECTIONS_FOR_FILES = 3;

function sqlOn(client: pg.Pool | pg.PoolClient): Sql {
  return {
    query: async (text, values, name) => (await client.query({ text, values, name })).rows,
    exec: async (script) => void (await client.query(script)),
  };
}

export async function openPostgres(url: string): Promise<Database> {
  const pool = createPool(url);
  const schema = await chooseSchema(sqlOn(pool), url).catch(async (error: NodeJS.ErrnoException) => {
    await pool.end();
    if (error instanceof StartupError) throw error;
    throw new StartupError(`DATABASE_URL: PostgreSQL cannot be reached (${error.message || error.code}).`);
  });
  const adapter = withAllParameters(new PrismaPg(pool, { schema }));
  const prisma = new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS });
  const files = new Semaphore(CONNECTIONS_FOR_FILES);

  return {
    kind: 'postgres',
    prisma,
    ...sqlOn(pool),
    inTurn: (step) => files.runExclusive(step),
    // The pool replaces whatever breaks.
    crash: new AbortController().signal,
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('BEGIN');
        const result = await work(sqlOn(client));
        await client.query('COMMIT');
        client.release();
        return result;
      } catch (error) {
        // Closing the connection rolls back, and works on a broken one too.
        client.release(true);
        throw error;
      }
    },
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}
