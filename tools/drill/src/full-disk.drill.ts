import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { refusal } from '@postern/server/testing/clients';
import { uploadPath } from '@postern/server/testing/seed';
import { expect, it } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { seedFirm } from './rig/firm.ts';
import { startLoad } from './rig/load.ts';
import { createReplica } from './rig/replica.ts';
import { mountSmallDisk } from './rig/small-disk.ts';

it('refuses a file on a nearly full disk, exits on a full one, and loses nothing', async ({
  annotate,
  skip,
}) => {
  const disk = mountSmallDisk(256);
  if (!disk) return skip('It needs Linux and the right to mount a tmpfs.');
  const server = await createReplica({ DATA_DIR: join(disk.folder, 'data'), BACKUP_INTERVAL_MINUTES: '0' });
  await server.start();
  const firm = await seedFirm(server.url);
  const { staff, engagementId } = firm;
  const file = randomBytes(25 * 2 ** 20);
  const upload = (): Promise<Response> =>
    staff.upload(uploadPath(engagementId, 'engagement'), 'Large.bin', file);
  const load = await startLoad(firm);

  // With 60 MiB the body still arrives, and there is no room left to store it.
  for (const mebibytes of [10, 60]) {
    disk.leave(mebibytes);
    const refused = await upload();
    expect([refused.status, await refused.json()]).toMatchObject([
      503,
      { error: { data: { reason: 'disk_full' } } },
    ]);
    await load.progress();
    disk.free();
  }
  expect((await upload()).status).toBe(200);
  expect(Object.keys(await load.stop())).toEqual(['200']);

  disk.leave(10);
  await server.kill();
  await server.start();

  disk.leave(0);
  // The log's last page still takes a few rows.
  async function writeUntilRefused(): Promise<void> {
    for (;;) {
      const { id } = await staff.api.candidates.create.mutate({ engagementId, name: 'Made-up candidate' });
      firm.candidateIds.push(id);
    }
  }
  for (let refusals = 0; refusals < 1000 && !server.output().includes('has stopped'); refusals++) {
    const { reason, httpStatus } = await refusal(writeUntilRefused());
    if (refusals === 0) expect(reason).toBe('disk_full');
    else if (httpStatus) expect(httpStatus).toBe(503);
  }
  await expect.poll(server.exitCode).toBe(1);
  expect(server.output()).toMatch(/The embedded database has stopped: .*No space left on device/);
  await expect(server.start()).rejects.toThrow(/no space left on device/i);

  disk.free();
  await server.start();
  await annotate(await checkRecords(firm));
});
