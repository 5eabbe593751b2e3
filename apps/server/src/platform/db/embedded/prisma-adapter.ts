import type { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import type { Connection, Session } from './connection.ts';

type Adapter = Awaited<ReturnType<PrismaPGlite['connect']>>;

function adapterOn(session: Session): Promise<Adapter> {
  return new PrismaPGlite(session as PGlite).connect();
}

/** The library's adapter, but for its transactions, which report a failed COMMIT as a success. */
export function prismaAdapter(connection: Connection): PrismaPGlite {
  async function startTransaction(isolationLevel?: string): Promise<object> {
    const transaction = await connection.begin();
    const { commit, rollback } = transaction;
    if (isolationLevel) await transaction.exec(`SET TRANSACTION ISOLATION LEVEL ${isolationLevel}`);
    // With a "phantom query", Prisma leaves it to `commit` and `rollback` to send their statements.
    return Object.assign(await adapterOn(transaction), {
      options: { usePhantomQuery: true },
      commit,
      rollback,
    });
  }
  return Object.assign(new PrismaPGlite(connection as Session as PGlite), {
    connect: async () => Object.assign(await adapterOn(connection), { startTransaction }),
  });
}
