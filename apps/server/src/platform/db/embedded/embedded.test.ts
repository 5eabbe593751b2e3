import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createStorage, type Storage } from '../../../testing/storage.ts';
import type { Database } from '../database.ts';
import { isDiskFull, isOutage } from '../errors.ts';
import { openDatabase } from '../open-database.ts';
import { emptyLog, vacuum } from './upkeep.ts';

describe('the embedded database', () => {
  let storage: Storage;
  let database: Database;
  beforeAll(async () => {
    storage = await createStorage({ embedded: true });
    database = await openDatabase(storage);
  });
  afterAll(() => database.close());

  const inLog = (name = '') => join(storage.DATA_DIR, 'database/pg_wal', name);
  const segments = () => fs.readdirSync(inLog()).filter((name) => name.length === 24);
  const logHolds = (text: string) => segments().some((name) => fs.readFileSync(inLog(name)).includes(text));
  async function restart(meanwhile = () => {}) {
    await database.close();
    meanwhile();
    database = await openDatabase(storage);
  }

  it('gives back every byte', async () => {
    const bytes = randomBytes(100_000).subarray(7);
    const [raw] = await database.query<{ bytes: Buffer }>('SELECT $1::bytea AS bytes', [bytes]);
    const [typed] = await database.prisma.$queryRaw<{ bytes: Uint8Array }[]>`SELECT ${bytes}::bytea AS bytes`;
    expect([bytes.equals(raw!.bytes), bytes.equals(typed!.bytes)]).toEqual([true, true]);
  });

  it('lets a request pass fifty steps of files that came before it', async () => {
    let done = 0;
    const step = () => database.query('SELECT 1').then(() => done++);
    const steps = Array.from({ length: 50 }, () => database.inTurn(step));
    await new Promise(setImmediate);
    await database.query('SELECT 1');
    expect(done).toBeLessThan(4);
    await Promise.all(steps);
  });

  it('reports a transaction that fails at its commit', async () => {
    await database.exec('CREATE TABLE late (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)');
    const twice = database.prisma.$transaction(
      (prisma) => prisma.$executeRaw`INSERT INTO late VALUES (1), (1)`,
    );
    await expect(twice).rejects.toThrow('duplicate key');
    expect(await database.query('SELECT * FROM late')).toEqual([]);
  });

  it('drops deleted text from its log, also from a segment that was recycled', async () => {
    const name = `marker-${randomUUID()}`;
    const { id } = await database.prisma.user.create({ data: { name } });
    await database.prisma.user.delete({ where: { id } });
    expect(logHolds(name)).toBe(true);
    const old = fs.readFileSync(inLog(segments().at(-1)));
    await emptyLog(database);
    expect(logHolds(name)).toBe(false);

    await restart(() => fs.writeFileSync(inLog('000000010000000000000040'), old));
    expect(logHolds(name)).toBe(false);
  });

  it('empties its log when it stops', async () => {
    const name = `marker-${randomUUID()}`;
    await database.prisma.user.create({ data: { name } });
    await restart(() => expect(logHolds(name)).toBe(false));
  });

  it('vacuums and analyses its tables', async () => {
    await vacuum(database, new AbortController().signal);
    const [users] = await database.query(
      `SELECT reltuples::int AS count FROM pg_class WHERE relname = 'User'`,
    );
    expect(users).toEqual({ count: await database.prisma.user.count() });
  });

  it('keeps its log short, however much is written', async () => {
    for (let segment = 0; segment < 6; segment++) {
      await database.prisma.user.create({ data: { name: 'Busy' } });
      await database.exec('SELECT pg_switch_wal()');
    }
    await expect.poll(() => segments().length, { timeout: 20_000 }).toBeLessThanOrEqual(3);
  });

  it('says why it has crashed, refuses from then on, and has lost nothing at the next start', async () => {
    await database.prisma.user.create({ data: { name: 'Before the crash' } });
    const full = Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
    const write = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw full;
    });
    onTestFinished(() => write.mockRestore());
    const failure = await database.prisma
      .$transaction((prisma) => prisma.user.create({ data: { name: 'During the crash' } }))
      .catch((error) => error);
    write.mockRestore();

    expect(isDiskFull(failure)).toBe(true);
    expect(database.crash.reason.message).toMatch(/has stopped: could not write.*No space left on device/);
    expect(isOutage(await database.prisma.user.count().catch((error) => error))).toBe(true);
    await restart();
    const users = await database.prisma.user.findMany({ where: { name: { endsWith: 'the crash' } } });
    expect(users.map(({ name }) => name)).toEqual(['Before the crash']);
  });

  it('says what to do with a folder from another major version', async () => {
    const version = join(storage.DATA_DIR, 'database/PG_VERSION');
    await expect(restart(() => fs.writeFileSync(version, '17\n'))).rejects.toThrow(
      /format of PostgreSQL 17.*postern backup create.*postern backup restore/,
    );
  });
});
