import { PrismaPg } from '@prisma/adapter-pg';
import { Semaphore } from 'async-mutex';
import pg from 'pg';
import { PrismaClient } from '../../generated/prisma/client.ts';
import type { Database, Sql } from './database.ts';
import { TRANSACTION_LIMITS } from './database.ts';

function sqlOn(client: pg.Pool | pg.PoolClient): Sql {
  return {
    query: async (text, values, name) => (await client.query({ text, values, name })).rows,
    exec: async (script) => void (await client.query(script)),
  };
}

// A broken connection fails its own query, and the pool replaces it. Unheard, the event would end the process.
function ignore(): void {}

export function openPostgres(connectionString: string): Database {
  // Prisma's adapter writes instants without an offset.
  const options = '-c TimeZone=UTC';
  const pool = new pg.Pool({ connectionString, options, max: 10, connectionTimeoutMillis: 30_000 });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_LIMITS });
  const files = new Semaphore(3);

  return {
    kind: 'postgres',
    prisma,
    ...sqlOn(pool),
    inTurn: (step) => files.runExclusive(step),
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
