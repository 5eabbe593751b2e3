import fs from 'node:fs';
import { join } from 'node:path';
import { lacks } from '@postern/testkit/programs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { refusal } from '../../testing/clients.ts';
import { PDF_BYTES, seedCandidate, seedDocument } from '../../testing/seed.ts';
import type { TestServer } from '../../testing/server.ts';
import { backUp, start } from './backups.fixture.ts';
import { backupFolder, listBackups, newBackupPath } from './folder.ts';
import { backUpIfDue } from './schedule.ts';
import { withSnapshot } from './snapshot.ts';

const HOURLY = { BACKUP_INTERVAL_MINUTES: '60', BACKUP_KEEP: '2' };

function hourly({ store, services: { settings } }: TestServer) {
  return { ...store, settings: { ...settings, BACKUP_INTERVAL_MINUTES: 60, BACKUP_KEEP: 2 } };
}

const pathsOf = (server: TestServer) =>
  listBackups(backupFolder(server.services.settings)).map(({ path }) => path);
const passHours = (hours: number) => vi.setSystemTime(Date.now() + hours * 3_600_000);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('scheduled backups', () => {
  it('begin at the start, and a restart adds none', async () => {
    const server = await start({ env: HOURLY });
    await expect
      .poll(() => server.owner.api.backups.status.query(), { timeout: 30_000 })
      .toMatchObject({ state: 'good' });
    const paths = pathsOf(server);
    expect(paths).toHaveLength(1);
    expect(await backUpIfDue(hourly(server))).toBeUndefined();
    // As after a restore.
    await server.prisma.backupStatus.deleteMany();
    expect(await backUpIfDue(hourly(server))).toBeUndefined();
    expect(pathsOf(server)).toEqual(paths);
  });

  it('keep the newest and every manual one, and clear what a crash left', async () => {
    const server = await start();
    const manual = await backUp(server);
    const draft = `${newBackupPath(backupFolder(server.services.settings), 'scheduled')}.partial`;
    fs.writeFileSync(draft, 'half');
    expect(pathsOf(server)).toEqual([manual]);
    const made = [];
    for (let hour = 0; hour < 3; hour++) {
      passHours(1.01);
      made.push(await backUpIfDue(hourly(server)));
    }
    expect(pathsOf(server)).toEqual([made[2], made[1], manual]);
    expect(fs.existsSync(draft)).toBe(false);

    passHours(-24);
    const afterClockChange = await backUpIfDue(hourly(server));
    expect(pathsOf(server)).toContain(afterClockChange);
  });

  it('lose nothing to a full disk, and show the failure to the owner alone', async () => {
    const server = await start();
    const source = hourly(server);
    source.settings.BACKUP_KEEP = 1;
    const good = await backUpIfDue(source);
    passHours(1.01);
    const { writeFile } = fs.promises;
    vi.spyOn(fs.promises, 'writeFile').mockImplementationOnce(async (file) => {
      await writeFile(file, 'half');
      throw new Error('ENOSPC: no space left on device, write');
    });
    await expect(backUpIfDue(source)).rejects.toThrow('ENOSPC');
    const folder = backupFolder(source.settings);
    expect(
      fs
        .readdirSync(folder)
        .filter((name) => name !== 'journal' && name !== 'contents')
        .map((name) => join(folder, name)),
    ).toEqual([good]);
    expect(await server.owner.api.backups.status.query()).toMatchObject({
      state: 'failed',
      lastFailure: { cause: expect.stringContaining('no space') },
    });
    expect(await refusal((await server.addUser('admin')).api.backups.status.query())).toMatchObject({
      httpStatus: 403,
    });

    await backUpIfDue(source);
    expect(await server.owner.api.backups.status.query()).toMatchObject({ lastFailure: null });
  });

  it.skipIf(lacks('postgres'))('are made by one replica, even where each has its own disk', async () => {
    const first = await start();
    const second = await start({
      storage: { ...first.storage, DATA_DIR: join(first.storage.DATA_DIR, 'second') },
    });
    const made = await Promise.all([first, second].map((replica) => backUpIfDue(hourly(replica))));
    expect(made.filter(Boolean)).toHaveLength(1);
  });
});

for (const embedded of [true, false]) {
  it.skipIf(!embedded && lacks('postgres'))(
    `a snapshot holds one instant while ${embedded ? 'the embedded database' : 'PostgreSQL'} serves`,
    async () => {
      const server = await start({ embedded });
      const { owner, workspaceId } = server;
      const { candidateId } = await seedCandidate(owner, workspaceId, 'Was There');
      const bytes = Buffer.concat([PDF_BYTES, Buffer.from('deleted meanwhile')]);
      await seedDocument(owner, candidateId, 'Report.pdf', bytes);
      const items: unknown[] = [];
      await withSnapshot(server.store, async (snapshot) => {
        await server.prisma.candidate.delete({ where: { id: candidateId } });
        await seedCandidate(owner, workspaceId, 'Came Later');
        for await (const item of snapshot.entries(snapshot.files)) items.push(item);
      });
      expect(JSON.stringify(items)).toContain('Was There');
      expect(JSON.stringify(items)).toContain(bytes.toString('base64'));
      expect(await server.prisma.fileChunk.count()).toBe(0);
      expect(JSON.stringify(items)).not.toContain('Came Later');
    },
    120_000,
  );
}
