import type { PrismaClient } from '../../generated/prisma/client.ts';

export interface Sql {
  /** A statement with a `name` is planned once for each connection. */
  query<Row>(text: string, values?: unknown[], name?: string): Promise<Row[]>;
  /** Runs several statements, which take no values. */
  exec(script: string): Promise<void>;
}

export type InTurn = <Result>(step: () => Promise<Result>) => Promise<Result>;

/**
 * The embedded database is one connection: inside a transaction, a query
 * through anything but that transaction waits for ever.
 */
export interface Database extends Sql {
  kind: 'embedded' | 'postgres';
  prisma: PrismaClient;
  transaction<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result>;
  /**
   * Runs one short step of bulk work, such as a chunk of a file. Steps queue behind each other, and not in front
   * of requests. Never call it inside a transaction, or inside another step.
   */
  inTurn: InTurn;
  /** Aborted, with the cause, when the database is lost to this process for good. */
  crash: AbortSignal;
  close(): Promise<void>;
}

// Prisma's defaults of 2 and 5 seconds would turn a burst of writes into errors.
export const TRANSACTION_LIMITS = { maxWait: 60_000, timeout: 60_000 };
