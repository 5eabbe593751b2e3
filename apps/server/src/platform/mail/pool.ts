import type { SMTPConnectionOptions } from 'nodemailer/lib/smtp-connection';
import { Connection, type Login } from './connection.ts';

// Longer than the gap between mails at 30 a minute, so that a run of them signs in once.
const IDLE_MS = 5000;
const CLOSING_GRACE_MS = 15_000;

export interface Pool {
  /** Lends a connection that is signed in. After a failure it is closed, since its state is unknown. */
  use(work: (connection: Connection) => Promise<void>): Promise<void>;
  /** Closes the idle connections now, and the others once their work is done or the grace is over. */
  close(): void;
}

export function createPool(options: SMTPConnectionOptions, login: Login | undefined): Pool {
  const idle = new Map<Connection, NodeJS.Timeout>();
  const busy = new Set<Connection>();
  let isClosed = false;

  function wake(connection: Connection): Connection {
    clearTimeout(idle.get(connection));
    idle.delete(connection);
    return connection;
  }

  return {
    async use(work) {
      // The latest, so that those which are not needed time out.
      const reused = [...idle.keys()].findLast(({ isOpen }) => isOpen);
      const connection = reused ? wake(reused) : new Connection(options);
      busy.add(connection);
      try {
        if (!reused) await connection.open(login);
        await work(connection);
      } catch (error) {
        connection.close();
        throw error;
      } finally {
        busy.delete(connection);
      }
      if (isClosed) return connection.close();
      idle.set(
        connection,
        setTimeout(() => wake(connection).quit(), IDLE_MS),
      );
    },
    close() {
      isClosed = true;
      for (const connection of idle.keys()) wake(connection).close();
      setTimeout(() => {
        for (const connection of busy) connection.close();
      }, CLOSING_GRACE_MS).unref();
    },
  };
}
