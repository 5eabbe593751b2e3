import { randomBytes } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { lacks } from '@postern/testkit/programs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { FEATURES } from '../../app/features.ts';
import { PDF_BYTES, seedCandidate, seedDocument } from '../../testing/seed.ts';
import { seedPlan, seedRatings } from '../../testing/seed-assessment.ts';
import type { TestServer } from '../../testing/server.ts';
import { createStorage } from '../../testing/storage.ts';
import { migrate, readMigrations } from '../db/migrate.ts';
import { connectDatabase } from '../db/open-database.ts';
import { readSettings } from '../settings.ts';
import { backUp, comparableRows, start } from './backups.fixture.ts';
import { listTables, THIS_SCHEMA } from './catalogue.ts';
import { findPlace } from './history/find-place.ts';
import { beginHistory } from './history/history.ts';
import { loadBackup } from './load-backup.ts';
import { restoreBackup } from './restore-backup.ts';
import { verifyBackup } from './verify-backup.ts';
import { writeBackup } from './write-backup.ts';

const AWKWARD = 'null\t"a", \\N {b}\r\n\u2028 \'); -- 日本語 🙂';

async function fill({ owner, workspaceId }: TestServer) {
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  await seedDocument(owner, candidateId, 'Large.pdf', Buffer.concat([PDF_BYTES, randomBytes(2_200_000)]));
  await seedPlan(owner, engagementId);
  await seedRatings(owner, candidateId, undefined, AWKWARD);
  await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  await owner.api.accounts.create.mutate({ workspaceId, name: 'Zoë', email: 'zoe@example.com', credits: 5 });
}

/** A database whose role may create tables, and owns neither the database nor the schema. */
async function storageWithoutSuperuser() {
  const storage = await createStorage({ empty: true });
  const url = new URL(storage.DATABASE_URL!);
  url.username = `role${randomBytes(6).toString('hex')}`;
  const database = await connectDatabase(storage);
  await database.exec(`CREATE ROLE ${url.username} LOGIN; GRANT ALL ON SCHEMA public TO ${url.username}`);
  await database.close();
  return { ...storage, DATABASE_URL: url.href };
}

describe('a restore', () => {
  it('puts the embedded database back row for row, and keeps the state before', async () => {
    const server = await start({ embedded: true });
    const { database } = server;
    const { settings } = server.services;
    await fill(server);
    const rows = await comparableRows(database);
    const path = await backUp(server);
    expect([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777]).toEqual([0o600, 0o700]);
    await seedCandidate(server.owner, server.workspaceId, 'Added Later');
    await expect(restoreBackup(settings, FEATURES, path)).rejects.toThrow('Stop it, then restore');
    await server.close();

    const { keptAside } = await restoreBackup(settings, FEATURES, path);
    expect(gunzipSync(readFileSync(keptAside!)).includes('Added Later')).toBe(true);
    const restored = await start({ storage: server.storage });
    expect(await comparableRows(restored.database)).toEqual(rows);
  }, 180_000);

  it.skipIf(lacks('postgres'))(
    'moves from the embedded database to PostgreSQL and back, without a superuser',
    async () => {
      const embedded = await start({ embedded: true });
      await fill(embedded);
      const rows = await comparableRows(embedded.database);
      const storage = await storageWithoutSuperuser();
      const path = await backUp(embedded);
      await embedded.close();

      expect(await restoreBackup(readSettings(storage), FEATURES, path)).toMatchObject({ keptAside: null });
      await restoreBackup(readSettings(storage), FEATURES, path);
      const moved = await start({ storage });
      const { database } = moved;
      expect(await comparableRows(database)).toEqual(rows);
      await expect(database.exec('DELETE FROM "AuditEntry"')).rejects.toThrow();
      await expect(database.exec('UPDATE "LedgerEntry" SET amount = amount')).rejects.toThrow();
      await expect(database.exec(`UPDATE "Link" SET "workspaceId" = 'other'`)).rejects.toThrow('foreign key');

      await restoreBackup(embedded.services.settings, FEATURES, await backUp(moved));
      const back = await start({ storage: embedded.storage });
      expect(await comparableRows(back.database)).toEqual(rows);
    },
    180_000,
  );

  it.skipIf(lacks('postgres'))(
    'is refused while any replica runs, even after its connection was cut',
    async () => {
      const server = await start();
      const path = await backUp(server);
      const { database } = server;
      const holders = `FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
      const [before] = await database.query<{ pid: number }>(
        `SELECT pid, pg_terminate_backend(pid) ${holders}`,
      );
      await expect
        .poll(() => database.query(`SELECT pid ${holders} AND pid <> ${before!.pid}`), { timeout: 20_000 })
        .toHaveLength(1);

      const elsewhere = readSettings({ ...server.storage, DATA_DIR: join(server.storage.DATA_DIR, 'other') });
      await expect(restoreBackup(elsewhere, FEATURES, path)).rejects.toThrow('Stop every replica');
    },
  );

  it('refuses a file that is damaged, foreign or newer, before it touches the database', async () => {
    const server = await start();
    const good = readFileSync(await backUp(server));
    const text = gunzipSync(good).toString();
    const flipped = Buffer.from(good);
    flipped[good.length >> 1]! ^= 1;
    const path = join(server.storage.DATA_DIR, 'bad.gz');
    const cases: [Buffer, string][] = [
      [Buffer.alloc(0), 'damaged'],
      [PDF_BYTES, 'not a Postern backup'],
      [good.subarray(0, -9), 'incomplete'],
      [flipped, 'damaged'],
      [gzipSync(text.replace('owner@example.com', 'other@example.com')), 'damaged'],
      [gzipSync(text.replace(/.*\n$/, '')), 'incomplete'],
      [gzipSync(text.replace('"version":1', '"version":3')), 'newer Postern'],
    ];
    for (const [bytes, message] of cases) {
      writeFileSync(path, bytes);
      await expect(restoreBackup(server.services.settings, FEATURES, path)).rejects.toThrow(message);
    }
    await expect(verifyBackup(`${path}.missing`)).rejects.toThrow('cannot be read');
    writeFileSync(path, good);
    await expect(verifyBackup(path, readMigrations().slice(0, -1))).rejects.toThrow('newer Postern');
  });

  it('carries a backup through later migrations, and changes nothing if one fails', async () => {
    const storage = await createStorage();
    const database = await connectDatabase(storage);
    onTestFinished(database.close);
    const after = (...scripts: string[]) => [
      ...readMigrations(),
      ...scripts.map((script, index) => ({ name: `3000_${index}`, script, checksum: `${index}` })),
    ];
    const create = `CREATE TABLE "Kinds" (id serial, parent int, ratio float8, tags text[], data jsonb, blob bytea, UNIQUE (id));
      ALTER TABLE "Kinds" ADD FOREIGN KEY (parent) REFERENCES "Kinds" (id)`;
    const rename = 'ALTER TABLE "Kinds" RENAME ratio TO share';
    await migrate(database, after(create));
    await database.exec(`INSERT INTO "Kinds" (parent, ratio, tags, data, blob) VALUES
      (2, 0.1::float8 + 0.2, '{"a,b",NULL}', 'null', ''), (1, 'NaN', '{}', NULL, NULL)`);
    const readKinds = () => database.query('SELECT k::text FROM "Kinds" k ORDER BY id');
    const rows = await readKinds();
    const path = join(storage.DATA_DIR, 'old.gz');
    await writeBackup({ database, features: [] }, path);
    const backup = await verifyBackup(path, after(create));
    const history = beginHistory(await findPlace(readSettings(storage), database));

    await database.exec('INSERT INTO "Kinds" DEFAULT VALUES');
    await expect(
      loadBackup({ database, features: FEATURES }, backup, {
        history,
        migrations: after(create, 'SELECT 1/0'),
      }),
    ).rejects.toThrow('zero');
    expect(await readKinds()).toHaveLength(3);

    await loadBackup({ database, features: FEATURES }, backup, {
      history,
      migrations: after(create, rename),
    });
    expect(await readKinds()).toEqual(rows);
    expect(await database.query('INSERT INTO "Kinds" (share) VALUES (1) RETURNING id')).toEqual([{ id: 3 }]);
  });

  it("covers every table of Postern's, and leaves an operator's own alone", async () => {
    const server = await start();
    const { database } = server;
    const { settings } = server.services;
    const all = await database.query<{ name: string }>(
      `SELECT relname::text AS name FROM pg_class WHERE relnamespace = ${THIS_SCHEMA} AND relkind IN ('r', 'p')
       AND relname <> '_prisma_migrations' ORDER BY relname`,
    );
    await database.exec('CREATE TABLE scratch AS SELECT 1 AS kept');
    expect((await listTables(database)).map(({ name }) => ({ name }))).toEqual(all);
    const path = await backUp(server);
    await server.close();

    await restoreBackup(settings, FEATURES, path);
    const restored = await start({ storage: server.storage });
    expect(await restored.database.query('SELECT * FROM scratch')).toEqual([{ kept: 1 }]);
  });

  it('goes on without the present state only when told to', async () => {
    const server = await start();
    const path = await backUp(server);
    await server.database.exec('DROP TABLE "AuditEntry"');
    await server.close();
    await expect(restoreBackup(server.services.settings, FEATURES, path)).rejects.toThrow(
      '--discard-present',
    );
    await restoreBackup(server.services.settings, FEATURES, path, { discardPresent: true });
    expect(await (await start({ storage: server.storage })).prisma.auditEntry.count()).toBeGreaterThan(1);
  });
});
