import { expect, it } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { refusal } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { seedAccount, seedOffer, signInCustomer } from '../../../testing/seed-customer.ts';

it('lets an admin take a name out of what was bought, tells the customer, and no restore brings it back', async () => {
  const server = await start();
  const { offers } = server.owner.api;
  const uid = await seedAccount(server);
  async function bought(fileName: string) {
    const { item } = await seedOffer(server, uid, 1, fileName, Buffer.from('made up'));
    return { offerId: item.offerId, ...(await (await signInCustomer(server, uid)).buy(item)).purchase };
  }
  const [renamed, removed] = [await bought('On Marker.txt'), await bought('More on Marker.txt')];
  const path = await backUp(server);

  const writer = await server.addUser('write');
  expect(await refusal(writer.api.offers.removeBought.mutate(removed))).toMatchObject({ httpStatus: 403 });
  await offers.renameBought.mutate({ offerId: renamed.offerId, title: 'Study' });
  await offers.removeBought.mutate(removed);
  expect(await dumpTables(server.database)).not.toContain('Marker');
  expect(await server.prisma.storedFile.count()).toBe(1);

  const customer = await signInCustomer(server, uid);
  expect((await customer.api.purchases.query({})).items).toMatchObject([
    { id: removed.id, notice: 'removed', price: 1 },
    { id: renamed.id, notice: 'renamed', title: 'Study', fileName: 'Study.txt' },
  ]);
  expect(await (await customer.download(renamed.id)).text()).toBe('made up');
  expect(await (await customer.download(removed.id)).text()).toContain('purchase_removed');
  const { item } = await seedOffer(server, uid, 1, 'Unbought.txt', Buffer.from('made up'));
  expect(await refusal(offers.removeBought.mutate(item))).toMatchObject({ reason: 'offer_not_bought' });

  const { restored } = await restart(server, path);
  expect(await dumpTables(restored.database)).not.toContain('Marker');
}, 120_000);
