import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedAccount, seedOffer, signInCustomer } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';
import { findLedgerMismatches } from './check-ledger.ts';

const server = useServer();

const step = fc.record({
  action: fc.constantFrom('topUp', 'deduct', 'charge', 'charge', 'buy', 'buy', 'suspended', 'active'),
  amount: fc.integer({ min: 1, max: 4 }),
  key: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f'),
});
const rounds = fc.array(fc.array(step, { minLength: 2, maxLength: 5 }), { minLength: 3, maxLength: 4 });

it('keeps the balance equal to what was acknowledged, whatever runs at once', {
  timeout: 240_000,
}, async () => {
  const { accounts, credits } = server.owner.api;
  const seen = new Set<string>();
  const property = fc.asyncProperty(rounds, async (rounds) => {
    const uid = await seedAccount(server, 6);
    const offers = await Promise.all(
      [2, 3].map((price) => seedOffer(server, uid, price, 'a.txt', Buffer.from('a'))),
    );
    const acknowledged = new Map<string, number>();
    let paid = 0;

    for (const round of rounds) {
      await accounts.setStatus.mutate({ uid, status: 'active' });
      const customer = await signInCustomer(server, uid);
      const calls = round.map(async ({ action, amount, key }) => {
        if (action === 'suspended' || action === 'active')
          return accounts.setStatus.mutate({ uid, status: action });
        if (action === 'buy') {
          const { charged } = await customer.api.purchase.mutate(offers[amount % 2]!);
          paid += charged;
        } else {
          await credits[action].mutate({ uid, amount, idempotencyKey: key });
          acknowledged.set(key, action === 'topUp' ? amount : -amount);
        }
        seen.add(action);
      });
      for (const outcome of await Promise.allSettled(calls)) {
        if (outcome.status === 'rejected')
          expect([401, 402, 409, 429]).toContain(outcome.reason.data.httpStatus);
      }
    }

    const expected = [...acknowledged.values()].reduce((sum, amount) => sum + amount, 6 - paid);
    expect((await accounts.get.query({ uid })).balance).toBe(expected);
    const entries = await server.prisma.ledgerEntry.findMany({
      where: { uid },
      orderBy: { position: 'asc' },
    });
    for (const [index, { position, amount, balanceAfter }] of entries.entries()) {
      expect([position, balanceAfter]).toEqual([index + 1, (entries[index - 1]?.balanceAfter ?? 0) + amount]);
    }
    const receipts = await server.prisma.purchase.findMany({
      where: { uid },
      orderBy: { ledgerPosition: 'asc' },
    });
    expect(receipts.map((receipt) => [receipt.ledgerPosition, -receipt.price])).toEqual(
      entries.filter(({ kind }) => kind === 'purchase').map((entry) => [entry.position, entry.amount]),
    );
    expect(await server.prisma.usageEntry.count({ where: { uid, ledgerPosition: { not: null } } })).toBe(
      entries.length,
    );
  });

  await fc.assert(property, { seed: 5, numRuns: 12, endOnFailure: true });
  expect([...seen].sort()).toEqual(['buy', 'charge', 'deduct', 'topUp']);
  expect(await findLedgerMismatches(server.database)).toEqual([]);
});
