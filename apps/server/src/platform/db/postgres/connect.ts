import pg from 'pg';
import { parameterOf, withSslAsInPsql } from './address.ts';
import { watchSilence } from './watch-silence.ts';

const CONNECT_MS = 10_000;
const WAIT_FOR_POOL_MS = 30_000;
const POOL_SIZE = 10;

// As statements, because a pooler drops or refuses start-up options, and the URL may bring its own.
const SESSION = [
  // Prisma's adapter writes instants without an offset, and reads them as if they were in UTC.
  `SET TimeZone = 'UTC'`,
  `SET DateStyle = 'ISO, MDY'`,
  // So that PostgreSQL frees the locks of a replica that has vanished.
  `SET idle_in_transaction_session_timeout = '2min'`,
  'SET tcp_keepalives_idle = 30',
  'SET tcp_keepalives_interval = 10',
];

function configOf(url: string): pg.ClientConfig {
  return { connectionString: withSslAsInPsql(url), keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
}

// A broken connection fails its own query, and the pool replaces it. Unheard, the event would end the process.
function ignore(): void {}

/** A pool would give it the time that it allows for waiting in line. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_MS });
    this.on('error', ignore);
  }
}

async function prepareSession(client: pg.Client, url: string): Promise<void> {
  await watchSilence(client, configOf(url));
  const schema = parameterOf(url, 'schema');
  const searchPath = schema ? [`SET search_path = ${pg.escapeIdentifier(schema)}`] : [];
  await client.query([...SESSION, ...searchPath].join(';'));
}

export function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    ...configOf(url),
    Client,
    max: POOL_SIZE,
    connectionTimeoutMillis: WAIT_FOR_POOL_MS,
    onConnect: (client) => prepareSession(client as pg.Client, url),
  });
  return pool.on('error', ignore);
}

/** A connection outside the pool, set up as those in it. */
export async function connectClient(url: string): Promise<pg.Client> {
  const client = new Client(configOf(url));
  await client.connect();
  await prepareSession(client, url).catch(async (error: unknown) => {
    await client.end();
    throw error;
  });
  return client;
}
