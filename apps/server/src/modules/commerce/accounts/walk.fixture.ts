import { seedAccount, seedOffer } from '../../../testing/seed-customer.ts';
import type { TestServer } from '../../../testing/server.ts';

export default async (server: TestServer, { engagementId }: { engagementId: string }) => {
  const uid = await seedAccount(server, 100);
  await server.owner.api.accounts.tieEngagement.mutate({ uid, engagementId });
  const { item } = await seedOffer(server, uid, 1, 'Figures.txt', Buffer.from('made up'));
  const bought = {
    offerId: (await seedOffer(server, uid, 1, 'Bought.txt', Buffer.from('made up'))).item.offerId,
  };
  await server.prisma.purchase.create({
    data: {
      ...bought,
      workspaceId: server.workspaceId,
      uid,
      contentKey: bought.offerId,
      title: 'Bought',
      fileName: 'Bought.txt',
      price: 1,
    },
  });
  return {
    uid,
    offerId: item.offerId,
    amount: 1,
    price: 1,
    inputs: {
      'credits.charge': { idempotencyKey: 'charge' },
      'credits.topUp': { idempotencyKey: 'top-up' },
      'credits.deduct': { idempotencyKey: 'deduction' },
      'offers.renameBought': bought,
      'offers.removeBought': bought,
      'accounts.setStatus': { status: 'active' },
    },
  };
};
