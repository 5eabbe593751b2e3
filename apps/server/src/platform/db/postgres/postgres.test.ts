import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { startPgBouncer } from '@postern/testkit/pgbouncer';
import { startPostgres, type TestPostgres } from '@postern/testkit/postgres';
import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { ALL_JOBS } from '../../../app/features.ts';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { startTestServer, type TestServer } from '../../../testing/server.ts';
import { createStorage } from '../../../testing/storage.ts';
import { backUpNow } from '../../backups/back-up-now.ts';
import { scheduleDailyJobs } from '../../jobs/queue.ts';
import { readSettings } from '../../settings.ts';
import { installationOf } from '../../unbound.ts';
import { migrate, readMigrations } from '../migrate.ts';
import { connectClient } from './connect.ts';
import { openPostgres } from './open-postgres.ts';

it.each(['pa#ss', '123#ss', 'pa/ss', 'pa?ss'])('says to percent-encode the password %s', (password) => {
  const read = (password: string) => () =>
    readSettings({ DATABASE_URL: `postgresql://me:${password}@host/db` });
  expect(read(password)).toThrow('Percent-encode');
  expect(read(password)).not.toThrow(password);
  expect(read(encodeURIComponent(password))).not.toThrow();
});

describe.skipIf(lacks('postgres', 'pgbouncer', 'openssl'))('PostgreSQL as firms run it', () => {
  let postgres: TestPostgres;
  beforeAll(async () => {
    postgres = await startPostgres({ tls: true });
  });
  afterAll(() => postgres.stop());

  async function run(url: string, statement: string) {
    const client = await connectClient(url);
    return (await client.query(statement).finally(() => client.end())).rows;
  }

  async function createDatabase(options = '', ...settings: string[]) {
    const name = randomUUID();
    await run(postgres.url, `CREATE DATABASE "${name}" TEMPLATE template0 ${options}`);
    for (const setting of settings) await run(postgres.url, `ALTER DATABASE "${name}" SET ${setting}`);
    return new URL(name, postgres.url).href;
  }

  async function serve(DATABASE_URL: string) {
    const { DATA_DIR } = await createStorage({ embedded: true, empty: true });
    const server = await startTestServer({ storage: { DATA_DIR, DATABASE_URL } });
    onTestFinished(server.close);
    return server;
  }

  async function expectToWork(server: TestServer) {
    const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
    await seedDocument(server.owner, candidateId);
    // It takes a lock over a connection of its own.
    await backUpNow(installationOf(server.services, null), server.services);
  }

  async function expectTrueInstants({ prisma, database }: TestServer) {
    const disabledAt = new Date('2026-07-01T12:00:00Z');
    const { id } = await prisma.user.create({ data: { name: 'Timed', disabledAt } });
    const stored = 'SELECT extract(epoch FROM "disabledAt")::float8 * 1000 AS ms FROM "User" WHERE id = $1';
    expect(await database.query(stored, [id])).toEqual([{ ms: disabledAt.getTime() }]);
    expect(await prisma.user.findUnique({ where: { id } })).toMatchObject({ disabledAt });
  }

  const schemasOf = async (url: string) =>
    (await run(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'Candidate'`)).map(
      (row) => row.schemaname,
    );

  it("keeps instants true in another zone and date style, with the address's own options", async () => {
    const url = await createDatabase('', `TimeZone = 'America/New_York'`, `DateStyle = 'German'`);
    await expectTrueInstants(await serve(`${url}?options=-c%20statement_timeout%3D60000`));
  });

  it.each([
    ['refuses', []],
    ['drops', ['ignore_startup_parameters = options']],
  ])('works behind a PgBouncer that %s start-up options', async (_verb, settings) => {
    const pooler = await startPgBouncer(await createDatabase('', `TimeZone = 'Asia/Tokyo'`), ...settings);
    onTestFinished(pooler.stop);
    const server = await serve(pooler.url);
    await expectTrueInstants(server);
    await expectToWork(server);
  });

  it('names the right that its role lacks, and runs jobs without the right to create a schema', async () => {
    const url = await createDatabase();
    await run(url, 'CREATE ROLE modest LOGIN');
    const asModest = url.replace('postgres@', 'modest@');
    await expect(serve(asModest)).rejects.toThrow(/permission denied for schema public.*CREATE/);
    await expect(serve(`${asModest}?schema=own`)).rejects.toThrow(/"own" does not exist.*USAGE and CREATE/);

    await run(url, 'GRANT CREATE ON SCHEMA public TO modest');
    const server = await serve(asModest);
    await expectToWork(server);
    await scheduleDailyJobs(server.database, ALL_JOBS);
    await expect.poll(() => server.logs.join(), { timeout: 30_000 }).toContain('"outcome":"done"');
  });

  it('keeps to the schema that the search path names', async () => {
    const url = await createDatabase('', 'search_path = firm, public');
    await run(url, 'CREATE SCHEMA firm');
    await expectToWork(await serve(url));
    expect(await schemasOf(url)).toEqual(['firm']);
  });

  it('makes the schema that the address names, and keeps to it', async () => {
    const url = await createDatabase();
    await expectToWork(await serve(`${url}?schema=Our%20firm`));
    expect(await schemasOf(url)).toEqual(['Our firm']);
  });

  it('does not start empty beside data from a version that ignored the schema', async () => {
    const url = await createDatabase();
    const released = await openPostgres(url);
    const migrations = readMigrations().filter(({ name }) => name.startsWith('20261225'));
    await migrate(released, migrations).finally(released.close);
    await expect(serve(`${url}?schema=firm`)).rejects.toThrow(/data is in the schema "public".*Remove/);
  });

  it('encrypts with a private certificate, and checks it only when asked to', async () => {
    const encrypted = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
    expect(await run(`${postgres.url}?sslmode=require`, encrypted)).toEqual([{ ssl: true }]);
    await expect(openPostgres(`${postgres.url}?sslmode=verify-full`)).rejects.toThrow('self-signed');
    await expectToWork(await serve(`${await createDatabase()}?sslmode=require`));
  });

  it('connects through a socket', async () => {
    const { pathname, port } = new URL(await createDatabase());
    await expectToWork(
      await serve(`postgresql://postgres@${pathname}?host=${postgres.socketFolder}&port=${port}`),
    );
  });

  it('finds Özdemir as özdemir in the C locale', async () => {
    const server = await serve(await createDatabase(`LOCALE 'C'`));
    const { engagementId } = await seedCandidate(server.owner, server.workspaceId, 'Ayla Özdemir');
    const found = await server.owner.api.candidates.list.query({ engagementId, search: 'özdemir' });
    expect(found.items).toMatchObject([{ name: 'Ayla Özdemir' }]);
    await expectToWork(server);
  });

  it('gives up on a silent connection, frees its locks and recovers, but waits for a slow answer', async () => {
    const url = new URL(await createDatabase());
    const direct = await openPostgres(url.href);
    onTestFinished(direct.close);
    const port = Number(url.port);
    const sockets: Socket[] = [];
    const relay = createServer((near) => {
      const far = connect(port, '127.0.0.1');
      for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
      near.pipe(far).pipe(near);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      relay.close();
    });
    url.port = String((relay.address() as AddressInfo).port);
    const server = await serve(url.href);
    const me = () => server.owner.api.auth.me.query();

    const slow = direct.query('SELECT 1 AS answer FROM pg_sleep(7)');
    const cutOff = server.database.transaction(async (sql) => {
      await sql.exec('LOCK "Workspace"');
      await Promise.all(Array.from({ length: 9 }, () => server.database.query('SELECT pg_sleep(0.1)')));
      for (const socket of sockets) socket.unpipe().pause();
      const [refused] = await Promise.all([refusal(me()), sql.query('SELECT 1').catch(() => {})]);
      expect(refused).toMatchObject({ httpStatus: 503, reason: 'database_unavailable' });
    });
    await expect(cutOff).rejects.toThrow('not queryable');
    await expect.poll(() => me().then(Boolean, () => false), { timeout: 40_000 }).toBe(true);
    expect(await slow).toEqual([{ answer: 1 }]);
  }, 90_000);
});
