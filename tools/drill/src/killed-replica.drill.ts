import { expect, it } from 'vitest';
import { checkRecords } from './rig/check-records.ts';
import { NO_ANSWER, statusOf } from './rig/clients.ts';
import { startCluster } from './rig/cluster.ts';
import { type Buy, prepareCustomer } from './rig/customer.ts';
import { type Firm, seedFirm } from './rig/firm.ts';
import { startLoad } from './rig/load.ts';
import { times } from './rig/options.ts';
import type { Replica } from './rig/replica.ts';

const CUSTOMERS = 3;

/** Sends many purchases at once, and kills the replica as one of the first is answered. Gives those cut off. */
async function killDuringPurchases(firm: Firm, victim: Replica, round: number): Promise<Buy[]> {
  const customers = Array.from({ length: CUSTOMERS }, (_, index) =>
    prepareCustomer(firm, { offers: 4, dossier: index === 0 && round % 2 === 0 }),
  );
  const purchases = (await Promise.all(customers)).flat();
  let answersToGo = 1 + (round % 5);
  const statuses = await Promise.all(
    purchases.map(async (buy) => {
      const status = await statusOf(buy());
      if (--answersToGo === 0) await victim.kill();
      return status;
    }),
  );
  for (const status of statuses) expect(status).toBeOneOf([200, NO_ANSWER]);
  return purchases.filter((_buy, index) => statuses[index] !== 200);
}

it('charges once, and delivers, when a replica is killed during purchases', async ({ annotate }) => {
  const { url, replicas } = await startCluster();
  const firm = await seedFirm(url);
  const load = await startLoad(firm);
  let cutOff = 0;

  for (let round = 0; round < times(20, 2); round++) {
    const victim = replicas[round % 2 === 0 ? 0 : 1];
    const unanswered = await killDuringPurchases(firm, victim, round);
    cutOff += unanswered.length;
    // Half of the customers try again. The others must have either the document or their credits.
    for (const buy of unanswered.filter((_buy, index) => index % 2 === 0)) await buy();
    await victim.start();
  }

  const { 200: _answered, [NO_ANSWER]: _lost, ...others } = await load.stop();
  expect(others, 'other statuses').toEqual({});
  expect(cutOff, 'purchases that a kill cut off').toBeGreaterThan(0);
  await annotate(`${cutOff} purchases were cut off. ${await checkRecords(firm)}`);
});
