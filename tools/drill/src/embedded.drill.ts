import { expect, it } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { NO_ANSWER } from './rig/clients.ts';
import { seedFirm } from './rig/firm.ts';
import { startLoad } from './rig/load.ts';
import { times } from './rig/options.ts';
import { createReplica } from './rig/replica.ts';

it('keeps every acknowledged write when the embedded server is killed', async ({ annotate }) => {
  const server = await createReplica();
  await server.start();
  const firm = await seedFirm(server.url);
  const load = await startLoad(firm);

  for (let round = 0; round < times(20, 2); round++) {
    await load.progress(20 + ((round * 17) % 40));
    await server.kill();
    await server.start();
  }

  await load.progress();
  expect(Object.keys(await load.stop())).toEqual(['200', String(NO_ANSWER)]);
  await annotate(await checkRecords(firm));
});
