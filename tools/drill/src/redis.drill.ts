import { expect, it } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { startCluster } from './rig/cluster.ts';
import { seedFirm } from './rig/firm.ts';
import { expectSharedLimit, PORTAL_LIMIT, passesPerReplica } from './rig/limits.ts';
import { startLoad } from './rig/load.ts';
import { times } from './rig/options.ts';

it('keeps answering and limiting while Redis is killed, frozen and restarted', async ({ annotate }) => {
  const cluster = await startCluster();
  const { redis } = cluster;
  const firm = await seedFirm(cluster.url);
  const load = await startLoad(firm);
  await load.progress();

  for (let round = 0; round < times(3, 1); round++) {
    await redis.kill();
    expect(await passesPerReplica(firm), 'with Redis killed').toEqual([PORTAL_LIMIT, PORTAL_LIMIT]);
    await redis.restart();
    await expectSharedLimit(cluster, firm);

    redis.freeze();
    expect(await passesPerReplica(firm), 'with Redis frozen').toEqual([PORTAL_LIMIT, PORTAL_LIMIT]);
    redis.thaw();
    await expectSharedLimit(cluster, firm);
  }

  expect(await load.stop()).toEqual({ 200: expect.any(Number) });
  await annotate(await checkRecords(firm));
});
