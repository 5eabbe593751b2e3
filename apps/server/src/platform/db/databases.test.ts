import fs from 'node:fs';
import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Prisma } from '../../generated/prisma/client.ts';
import { startTestServer } from '../../testing/server.ts';
import { createStorage } from '../../testing/storage.ts';
import type { Database } from './database.ts';
import { migrate, readMigrations } from './migrate.ts';
import { openDatabase } from './open-database.ts';

describe('the embedded database', () => {
  let database: Database;
  beforeAll(async () => {
    database = await openDatabase(await createStorage({ embedded: true }));
  });
  afterAll(() => database.close());

  it('syncs each commit to disk, and can take a checkpoint', async () => {
    const fsync = vi.spyOn(fs, 'fsyncSync');
    onTestFinished(() => fsync.mockRestore());
    for (let commit = 0; commit < 20; commit++)
      await database.prisma.user.create({ data: { name: 'Synced' } });
    const afterCommits = fsync.mock.calls.length;
    expect(afterCommits).toBeGreaterThanOrEqual(20);
    await database.exec('VACUUM ANALYZE');
    await database.exec('CHECKPOINT');
    expect(fsync.mock.calls.length).toBeGreaterThan(afterCommits);
  });

  it('searches without regard to case beyond ASCII', async () => {
    expect(await database.query(`SELECT 'ÜŁД' ILIKE 'üłд' AS same`)).toEqual([{ same: true }]);
  });

  it("has, once migrated, exactly the schema's columns", async () => {
    const columns = await database.query<{ name: string }>(
      `SELECT table_name || '.' || column_name AS name FROM information_schema.columns
       WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`,
    );
    const declared = Object.values(Prisma.ModelName).flatMap((model) =>
      Object.keys(Prisma[`${model}ScalarFieldEnum`]).map((field) => `${model}.${field}`),
    );
    expect(columns.map(({ name }) => name).sort()).toEqual(declared.sort());
  });

  it('applies nothing of a migration that fails', async () => {
    const broken = { name: '9999_broken', script: 'CREATE TABLE half (id int); SELECT 1/0', checksum: 'x' };
    await expect(migrate(database, [...readMigrations(), broken])).rejects.toThrow('division by zero');
    expect(await database.query(`SELECT to_regclass('half') AS found`)).toEqual([{ found: null }]);
  });

  it('refuses an older program, and an edited migration', async () => {
    const [first, ...rest] = readMigrations();
    await expect(migrate(database, rest)).rejects.toThrow('newer Postern');
    await expect(migrate(database, [{ ...first!, checksum: 'x' }, ...rest])).rejects.toThrow('was edited');
  });
});

describe.skipIf(lacks('postgres'))('two replicas on PostgreSQL', () => {
  it('migrate and create the first admin once, and share maintenance', async () => {
    const storage = await createStorage({ empty: true });
    const [one, two] = await Promise.all([startTestServer({ storage }), startTestServer({ storage })]);
    onTestFinished(async () => void (await Promise.all([one.close(), two.close()])));
    expect([await one.prisma.user.count(), await one.prisma.workspace.count()]).toEqual([1, 1]);
    expect(await one.database.query('SELECT id FROM _prisma_migrations')).toHaveLength(
      readMigrations().length,
    );

    await one.owner.api.installation.setMaintenance.mutate({ maintenance: true });
    await expect.poll(async () => (await two.owner.fetch('/admin/')).status, { timeout: 20_000 }).toBe(503);
  });
});
