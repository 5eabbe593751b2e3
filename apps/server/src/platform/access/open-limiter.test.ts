import { join } from 'node:path';
import { lacks } from '@postern/testkit/programs';
import { expect, it, onTestFinished } from 'vitest';
import { refusal } from '../../testing/clients.ts';
import { runCommand } from '../../testing/command.ts';
import { startTestServer, type TestServer, type TestServerOptions } from '../../testing/server.ts';
import { listTables } from '../backups/catalogue.ts';

const env = { RATE_LIMIT_STORE: 'postgres' };

async function start(options: TestServerOptions = {}) {
  const server = await startTestServer({ env, ...options });
  onTestFinished(() => server.close());
  const source = async () => (await server.services.limiter.peek('poll', { limit: 1, windowMs: 1 })).source;
  await expect.poll(source, { timeout: 30_000 }).toBe('postgres');
  return server;
}

async function guess(server: TestServer) {
  const { api } = server.holderOf('made-up', { 'x-forwarded-for': '203.0.113.7' });
  return (await refusal(api.company.report.query())).httpStatus;
}

it.skipIf(lacks('postgres'))(
  'replicas share their limits through PostgreSQL, which backups leave alone',
  { timeout: 240_000 },
  async () => {
    const first = await start();
    const second = await start({ storage: first.storage });
    const statuses = [];
    for (let count = 0; count < 62; count++) statuses.push(await guess(count % 2 ? first : second));
    expect(statuses).toEqual([...Array(60).fill(404), 429, 429]);

    // With no migration known, every table counts as Postern's, as it does after a downgrade.
    expect(
      (await listTables(first.database, [])).filter(({ name }) => name.startsWith('rate_limit')),
    ).toEqual([]);
    await first.owner.api.backups.create.mutate();
    const { lastSuccess, folder } = await first.owner.api.backups.status.query();
    await Promise.all([first.close(), second.close()]);
    const restore = await runCommand(['backup', 'restore', join(folder, lastSuccess!.fileName), '--yes'], {
      ...first.storage,
      ...env,
    });
    expect(restore).toMatchObject({ code: 0 });
    const restored = await start({ storage: first.storage });
    expect(await restored.owner.api.auth.me.query()).toMatchObject({ isOwner: true });
  },
);
