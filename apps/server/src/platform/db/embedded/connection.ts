import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type QueryOptions, type Results, types } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { InTurn } from '../database.ts';
import { assertRoom } from '../disk-room.ts';
import type { Engine } from './engine.ts';

export interface Session {
  query<Row>(text: string, values?: unknown[], options?: QueryOptions): Promise<Results<Row>>;
  exec(script: string): Promise<Results[]>;
}

export interface OpenTransaction extends Session {
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

export interface Connection extends Session {
  /** Everybody else waits until the transaction ends. */
  begin(): Promise<OpenTransaction>;
  inTurn: InTurn;
}

// PGlite and its Prisma adapter would turn bytes into hex and back one at a time.
const BYTES_AS_THEY_ARE = { [types.BYTEA]: (bytes: Uint8Array) => bytes as unknown as string };
const BYTES_FROM_HEX = { [types.BYTEA]: (hex: string) => Buffer.from(hex.slice('\\x'.length), 'hex') };

/** A value of this size is part of a file. */
const LARGE_BYTES: number = 256 * 1024;

// While others use the database, files rest twice as long as they work, and so get a third of the time.
const OTHERS_COUNT_FOR_MS = 100;
const REST_PER_WORK = 2;
const MAX_REST_MS = 50;

function sessionOn({ pglite, crash }: Engine, folder: string): Session {
  return {
    async query(text, values = [], options = {}) {
      crash.throwIfAborted();
      for (const value of values)
        if (value instanceof Uint8Array && value.length >= LARGE_BYTES) assertRoom(folder, value.length);
      const parsers = { ...options.parsers, ...BYTES_FROM_HEX };
      return pglite.query(text, values, { ...options, parsers, serializers: BYTES_AS_THEY_ARE });
    },
    async exec(script) {
      crash.throwIfAborted();
      return pglite.exec(script);
    },
  };
}

function through(session: Session, gate: <Result>(run: () => Promise<Result>) => Promise<Result>): Session {
  return {
    query: (text, values, options) => gate(() => session.query(text, values, options)),
    exec: (script) => gate(() => session.exec(script)),
  };
}

function transactionOn(session: Session, release: () => void): OpenTransaction {
  let open = true;
  async function whileOpen<Result>(run: () => Promise<Result>): Promise<Result> {
    if (!open) throw new Error('The transaction has ended');
    return run();
  }
  function end(statement: string): Promise<Results[]> {
    return whileOpen(() => {
      open = false;
      return session.exec(statement).finally(release);
    });
  }

  return {
    ...through(session, whileOpen),
    async commit() {
      const [result] = await end('COMMIT');
      if (result?.command !== 'COMMIT') throw new Error('A statement failed, so nothing was committed');
    },
    // It fails only where there is nothing left to undo, and must not hide the first error.
    rollback: async () => void (await end('ROLLBACK').catch(() => {})),
  };
}

/** Shares the one connection: statements and transactions in the order of arrival, and files in the gaps. */
export function shareConnection(engine: Engine, folder: string): Connection {
  const session = sessionOn(engine, folder);
  const [connection, files] = [new Mutex(), new Mutex()];
  let filesAtWork = false;
  let othersSeenAt = Number.NEGATIVE_INFINITY;

  function acquire(): Promise<() => void> {
    if (!filesAtWork) othersSeenAt = performance.now();
    return connection.acquire();
  }

  return {
    ...through(session, async (run) => {
      const release = await acquire();
      return run().finally(release);
    }),
    async begin() {
      const transaction = transactionOn(session, await acquire());
      await transaction.exec('BEGIN').catch(async (error: unknown) => {
        await transaction.rollback();
        throw error;
      });
      return transaction;
    },
    async inTurn(step) {
      const release = await files.acquire();
      const startedAt = performance.now();
      filesAtWork = true;
      try {
        return await step();
      } finally {
        filesAtWork = false;
        const restMs = Math.min((performance.now() - startedAt) * REST_PER_WORK, MAX_REST_MS);
        // PGlite answers without yielding, so no request would even be read between two steps.
        void (startedAt - othersSeenAt < OTHERS_COUNT_FOR_MS ? sleep(restMs) : nextTurn()).then(release);
      }
    },
  };
}
