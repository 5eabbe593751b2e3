import { readdirSync } from 'node:fs';
import { startPostgres } from '@postern/testkit/postgres';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { signIn } from './rig/clients.ts';
import { times } from './rig/options.ts';
import { createReplica, errorsOf } from './rig/replica.ts';

const MIGRATIONS = readdirSync(new URL('../../../prisma/migrations', import.meta.url), {
  withFileTypes: true,
});
const MIGRATION_LOCK = 72_707_369;

it.for(Array.from({ length: times(3, 1) }, (_, index) => index + 1))(
  'migrates once and makes one admin when both replicas start together (%i)',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const client = new pg.Client(postgres.url);
    await client.connect();
    onTestFinished(() => client.end());
    const count = async (from: string): Promise<number> =>
      (await client.query(`SELECT count(*)::int FROM ${from}`)).rows[0].count;

    // Processes take different times to load. Holding them here makes it a race every time.
    await client.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    const settings = { DATABASE_URL: postgres.url };
    const replicas = [await createReplica(settings), await createReplica(settings)];
    const started = Promise.all(replicas.map((replica) => replica.start()));
    await expect.poll(() => count('pg_locks WHERE NOT granted'), { message: 'waiting replicas' }).toBe(2);
    await client.query('SELECT pg_advisory_unlock_all()');
    await started;

    for (const replica of replicas) await signIn(replica.url);
    expect(await count('_prisma_migrations')).toBe(MIGRATIONS.filter((entry) => entry.isDirectory()).length);
    expect({ users: await count('"User"'), workspaces: await count('"Workspace"') }).toEqual({
      users: 1,
      workspaces: 1,
    });
    expect(replicas.flatMap(errorsOf)).toEqual([]);
  },
);
