import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { lacks, requireProgram } from '@postern/testkit/programs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FEATURES } from '../../../app/features.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import type { TestServer } from '../../../testing/server.ts';
import type { Storage } from '../../../testing/storage.ts';
import { createStorage } from '../../../testing/storage.ts';
import { connectDatabase } from '../../db/open-database.ts';
import { readSettings } from '../../settings.ts';
import { backUp, backUpLater, restart, start } from '../backups.fixture.ts';
import { backupFolder } from '../folder.ts';
import { restoreBackup } from '../restore-backup.ts';
import { verifyBackup } from '../verify-backup.ts';
import { readHistory } from './stored-history.ts';

const names = async ({ prisma }: TestServer) =>
  (await prisma.candidate.findMany({ orderBy: { name: 'asc' } })).map(({ name }) => name);

const erase = ({ owner }: TestServer, { candidateId }: { candidateId: string }, confirmName: string) =>
  owner.api.privacy.eraseCandidate.mutate({ candidateId, confirmName });

/** An installation with the candidates Ann and Bob, and a backup of it. */
async function installation(embedded = false) {
  const server = await start({ embedded });
  const ann = await seedCandidate(server.owner, server.workspaceId, 'Ann');
  const bob = await seedCandidate(server.owner, server.workspaceId, 'Bob');
  const path = await backUp(server);
  const env = { BACKUP_DIR: backupFolder(server.services.settings) };
  const startAt = (storage: Storage) => start({ storage, env });
  async function restoreElsewhere(options = {}, file = path) {
    const storage = await createStorage({ empty: true });
    await restoreBackup(readSettings({ ...storage, ...env }), FEATURES, file, options);
    return startAt(storage);
  }
  return { server, ann, bob, path, env, startAt, restoreElsewhere };
}

async function wipe(storage: Storage) {
  const database = await connectDatabase(storage);
  await database.exec('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await database.close();
}

const besideInitdb = (name: string) => join(dirname(fs.realpathSync(requireProgram('postgres'))), name);
const dump = (storage: Storage) => execFileSync(besideInitdb('pg_dump'), [storage.DATABASE_URL!]);
const load = (storage: Storage, input: Buffer) =>
  execFileSync(besideInitdb('psql'), ['-q', storage.DATABASE_URL!], { input });

afterEach(() => vi.useRealTimers());

describe('what happens on a copy', () => {
  it('that a restore made reaches the original neither at a start nor at a restore, and the other way round', async () => {
    const { server, ann, bob, path, startAt, restoreElsewhere } = await installation();
    const copy = await restoreElsewhere();
    await copy.owner.api.engagements.delete.mutate({ engagementId: ann.engagementId });
    await erase(server, bob, 'Bob');
    await Promise.all([server.close(), copy.close()]);

    expect(await names(await startAt(copy.storage))).toEqual(['Bob']);
    const original = await startAt(server.storage);
    expect(await names(original)).toEqual(['Ann']);
    expect(await names((await restart(original, path)).restored)).toEqual(['Ann']);
  });

  it('of the data folder does not reach it, even if the database is lost and an empty one was started', async () => {
    const { server, ann, bob, path, env, startAt } = await installation(true);
    await server.close();
    const DATA_DIR = `${server.storage.DATA_DIR}-copy`;
    fs.cpSync(server.storage.DATA_DIR, DATA_DIR, { recursive: true, preserveTimestamps: true });
    await erase(await startAt({ DATA_DIR }), ann, 'Ann');

    const original = await startAt(server.storage);
    expect(await names(original)).toEqual(['Ann', 'Bob']);
    await erase(original, bob, 'Bob');
    await original.close();
    fs.rmSync(join(server.storage.DATA_DIR, 'database'), { recursive: true });
    const empty = await start({ storage: server.storage, env, setUp: false });
    expect(await names((await restart(empty, path)).restored)).toEqual(['Ann']);
  }, 300_000);

  it.skipIf(lacks('postgres'))(
    'that pg_dump made does not, while the same dump put back in place catches up',
    async () => {
      const { server, ann, bob, startAt } = await installation();
      const dumped = dump(server.storage);
      const beside = { ...(await createStorage({ empty: true })), DATA_DIR: server.storage.DATA_DIR };
      load(beside, dumped);
      await erase(await startAt(beside), ann, 'Ann');
      await erase(server, bob, 'Bob');
      await server.close();

      await wipe(server.storage);
      load(server.storage, dumped);
      expect(await names(await startAt(server.storage))).toEqual(['Ann']);
    },
  );

  it("neither puts off nor removes the original's scheduled backups", async () => {
    const { server, ann, restoreElsewhere } = await installation();
    await seedDocument(server.owner, ann.candidateId);
    const scheduled = await backUpLater(server, 1);
    const copy = await restoreElsewhere();
    const first = await backUpLater(copy, 1, 0.01);
    await backUpLater(copy, 1);
    expect(fs.existsSync(first)).toBe(false);
    await expect(verifyBackup(scheduled)).resolves.toMatchObject({ contents: [expect.anything()] });
  });

  it("is undone again after the copy's backup was restored over the original", async () => {
    const { server, ann, restoreElsewhere } = await installation();
    const { id } = (await readHistory(server.database))!;
    const copy = await restoreElsewhere();
    await erase(copy, ann, 'Ann');
    const { result, restored } = await restart(server, await backUp(copy));
    expect(await names(restored)).toEqual(['Bob']);

    await expect(restart(restored, result.keptAside!)).rejects.toThrow('--history');
    const undone = await restart(restored, result.keptAside!, { history: id });
    expect(await names(undone.restored)).toEqual(['Ann', 'Bob']);
  });
});

describe('a new machine', () => {
  it('asks only where a copy has done more than the original', async () => {
    const { server, ann, bob, restoreElsewhere } = await installation();
    const copy = await restoreElsewhere();
    await erase(server, bob, 'Bob');
    expect(await names(await restoreElsewhere())).toEqual(['Ann']);

    await erase(copy, ann, 'Ann');
    const [own, copied] = await Promise.all([server, copy].map(({ database }) => readHistory(database)));
    const question = await restoreElsewhere().catch((error) => error.message);
    for (const { id, place } of [own!, copied!]) expect(question).toContain(`${id}: ${place.address}`);
    await expect(restoreElsewhere({ history: 'abc' })).rejects.toThrow('has no history abc');
    expect(await names(await restoreElsewhere({ history: own!.id }))).toEqual(['Ann']);
    expect(await names(await restoreElsewhere({ history: copied!.id }))).toEqual(['Bob']);

    // The copies branched off before this one was made.
    expect(await names(await restoreElsewhere({}, await backUp(server)))).toEqual(['Ann']);
  }, 240_000);
});

it.skipIf(lacks('postgres'))(
  'replicas have one history, by whichever address they reach the database',
  async () => {
    const { server, startAt } = await installation();
    const { id } = (await readHistory(server.database))!;
    const replica = await startAt({
      DATA_DIR: join(server.storage.DATA_DIR, 'second'),
      DATABASE_URL: server.storage.DATABASE_URL!.replace('127.0.0.1', 'localhost'),
    });
    expect(await readHistory(replica.database)).toMatchObject({
      id,
      place: { address: expect.stringMatching(/^localhost/) },
    });
  },
);

describe('a journal that names no history', () => {
  /** Leaves the database and the journal as the first release had them. */
  async function forgetHistory(server: TestServer) {
    const { id } = (await readHistory(server.database))!;
    await server.prisma.databaseHistory.deleteMany();
    for (const parent of [server.storage.DATA_DIR, backupFolder(server.services.settings)]) {
      const folder = join(parent, 'journal', id);
      for (const name of fs.readdirSync(folder))
        fs.renameSync(join(folder, name), join(dirname(folder), name));
    }
  }

  it('counts at a restore, on a new machine too, together with what followed the upgrade', async () => {
    const { server, ann, bob, startAt, restoreElsewhere } = await installation();
    const stored = await server.prisma.databaseHistory.findFirstOrThrow();
    await server.prisma.databaseHistory.deleteMany();
    const path = await backUp(server);
    await server.prisma.databaseHistory.create({ data: stored });
    await erase(server, ann, 'Ann');
    await forgetHistory(server);
    await server.close();

    await erase(await startAt(server.storage), bob, 'Bob');
    expect(await names(await restoreElsewhere({}, path))).toEqual([]);
  });

  it('is not replayed against a legal hold, nor once that is lifted', async () => {
    const { server, ann, env, startAt } = await installation();
    const { engagementId, candidateId } = ann;
    await server.owner.api.privacy.setLegalHold.mutate({ engagementId, isHeld: true });
    await forgetHistory(server);
    await server.close();
    const onCopy = [
      { action: 'candidate.erased', targetId: candidateId, details: { engagementId } },
      { action: 'engagement.deleted', targetId: engagementId, details: {} },
    ].map((entry, at) => {
      const { workspaceId } = server;
      return JSON.stringify({
        ...entry,
        id: `${at}`,
        workspaceId,
        actorId: null,
        targetType: '',
        createdAt: new Date(),
      });
    });
    fs.writeFileSync(join(env.BACKUP_DIR, 'journal', 'copy.jsonl'), onCopy.join('\n'));

    const upgraded = await startAt(server.storage);
    expect(await names(upgraded)).toEqual(['Ann', 'Bob']);
    await upgraded.owner.api.privacy.setLegalHold.mutate({ engagementId, isHeld: false });
    await upgraded.close();
    expect(await names(await startAt(server.storage))).toEqual(['Ann', 'Bob']);
  });
});
