import { seedAccount, seedOffer } from '../../../testing/seed-customer.ts';
import type { TestServer } from '../../../testing/server.ts';

export default async (server: TestServer, { engagementId }: { engagementId: string }) => {
  const uid = await seedAccount(server, 100);
  await server.owner.api.accounts.tieEngagement.mutate({ uid, engagementId });
  const { item } = await seedOffer(server, uid, 1, 'Figures.txt', Buffer.from('made up'));
  return {
    uid,
    offerId: item.offerId,
    amount: 1,
    price: 1,
    inputs: {
      'credits.charge': { idempotencyKey: 'charge' },
      'credits.topUp': { idempotencyKey: 'top-up' },
      'credits.deduct': { idempotencyKey: 'deduction' },
      'accounts.setStatus': { status: 'active' },
    },
  };
};
