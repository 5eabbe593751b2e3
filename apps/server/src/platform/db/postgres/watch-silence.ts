import type { Socket } from 'node:net';
import pg from 'pg';

const SILENCE_MS = 5000;
const ASKING_MS = 10_000;
const TOO_MANY_CONNECTIONS = '53300';

// With its start, since after a failover the same pid is somebody else's.
const BACKEND = `pid || ':' || coalesce(extract(epoch FROM backend_start), 0)`;

/** Asks over a new connection. A backend that waits for us while we wait for it is ended, which frees its locks. */
async function isLost(
  config: pg.ClientConfig,
  backend: string | undefined,
  isSilent: () => boolean,
): Promise<boolean> {
  const asker = new pg.Client({ ...config, connectionTimeoutMillis: ASKING_MS, query_timeout: ASKING_MS });
  asker.on('error', () => {});
  try {
    await asker.connect();
    const { rows } = await asker.query(
      `SELECT pid, wait_event_type = 'Client' AND state_change < now() - interval '2 s' AS waits
       FROM pg_stat_activity WHERE ${BACKEND} = $1`,
      [backend],
    );
    const [found] = rows;
    if (!found) return isSilent();
    if (!found.waits || !isSilent()) return false;
    await asker.query('SELECT pg_terminate_backend($1)', [found.pid]);
    return true;
  } catch (error) {
    return (error as pg.DatabaseError).code !== TOO_MANY_CONNECTIONS && isSilent();
  } finally {
    void asker.end();
  }
}

/**
 * Breaks a connection whose answer will never come, as after a failover or a NAT that has forgotten it.
 * A fixed deadline could not tell that from a long migration, so it asks PostgreSQL whether it is at work.
 */
export async function watchSilence(client: pg.Client, config: pg.ClientConfig): Promise<void> {
  const socket = client.connection.stream as Socket;
  let backend: string | undefined;
  const awaitsAnswer = (): boolean => !(client as { readyForQuery?: boolean }).readyForQuery;

  socket.setTimeout(SILENCE_MS).on('timeout', async () => {
    if (socket.writableEnded) return void socket.destroy();
    if (!awaitsAnswer()) return;
    const { bytesRead } = socket;
    if (await isLost(config, backend, () => socket.bytesRead === bytesRead))
      socket.destroy(new Error('Connection terminated: PostgreSQL has gone silent'));
    else socket.setTimeout(SILENCE_MS);
  });
  const { rows } = await client.query(
    `SELECT ${BACKEND} AS backend FROM pg_stat_activity WHERE pid = pg_backend_pid()`,
  );
  backend = rows[0]?.backend;
}
