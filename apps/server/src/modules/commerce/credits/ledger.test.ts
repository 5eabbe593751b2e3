import { randomUUID } from 'node:crypto';
import { MAX_CREDITS } from '@postern/contract/accounts';
import { lacks } from '@postern/testkit/programs';
import readXlsx from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedAccount, signInCustomer } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';
import { findLedgerMismatches } from './check-ledger.ts';

const server = useServer();
const credits = () => server.owner.api.credits;
const booking = (uid: string, amount: number, idempotencyKey: string = randomUUID()) => ({
  uid,
  amount,
  idempotencyKey,
});
const balanceOf = async (uid: string) => (await server.owner.api.accounts.get.query({ uid })).balance;

describe('idempotency', () => {
  it.each([3, 10])('books one key once when sent twice at once, from a balance of %i', async (balance) => {
    const uid = await seedAccount(server, balance);
    const twice = [1, 2].map(() => credits().charge.mutate(booking(uid, 3, 'job-1')));
    expect(await Promise.all(twice)).toEqual([{ balance: balance - 3 }, { balance: balance - 3 }]);
    expect(await server.prisma.ledgerEntry.count({ where: { uid, kind: 'charge' } })).toBe(1);
    expect(
      await server.prisma.auditEntry.count({ where: { targetId: uid, action: 'account.charged' } }),
    ).toBe(1);

    const reused = { httpStatus: 409, reason: 'idempotency_key_reused' };
    expect(await refusal(credits().charge.mutate(booking(uid, 4, 'job-1')))).toMatchObject(reused);
    expect(await refusal(credits().deduct.mutate(booking(uid, 3, 'job-1')))).toMatchObject(reused);
    expect(await balanceOf(uid)).toBe(balance - 3);
  });

  it('repeats the first answer after the account has moved on', async () => {
    const uid = await seedAccount(server);
    await credits().charge.mutate(booking(uid, 1, 'job-1'));
    await credits().topUp.mutate(booking(uid, 50));
    await server.owner.api.accounts.setStatus.mutate({ uid, status: 'suspended' });
    expect(await credits().charge.mutate(booking(uid, 1, 'job-1'))).toEqual({ balance: 9 });
    expect(await refusal(credits().charge.mutate(booking(uid, 1)))).toMatchObject({
      reason: 'account_inactive',
    });
  });

  it('does not use up the key of a refused charge', async () => {
    const uid = await seedAccount(server, 1);
    expect(await refusal(credits().charge.mutate(booking(uid, 2, 'job-1')))).toMatchObject({
      httpStatus: 402,
      details: { balance: 1, needed: 2 },
    });
    await credits().topUp.mutate(booking(uid, 1));
    expect(await credits().charge.mutate(booking(uid, 2, 'job-1'))).toEqual({ balance: 0 });
  });
});

it('refuses amounts that are zero, negative, fractional or overflowing', async () => {
  const uid = await seedAccount(server);
  for (const amount of [0, -1, 1.5, 2 ** 31, 2 ** 53]) {
    for (const call of [credits().charge, credits().topUp, credits().deduct]) {
      expect(await refusal(call.mutate(booking(uid, amount)))).toMatchObject({ httpStatus: 400 });
    }
  }
  expect(await refusal(credits().topUp.mutate(booking(uid, MAX_CREDITS)))).toMatchObject({
    reason: 'too_many_credits',
  });
  expect(await balanceOf(uid)).toBe(10);
});

it('has the database refuse a negative balance and any change to the ledger', async () => {
  const where = { uid: await seedAccount(server) };
  const { account, ledgerEntry } = server.prisma;
  await expect(account.update({ where, data: { balance: -1 } })).rejects.toThrow(/Account_balance_covered/);
  await expect(ledgerEntry.updateMany({ where, data: { amount: 99 } })).rejects.toThrow(/append-only/);
  await expect(ledgerEntry.deleteMany({ where })).rejects.toThrow(/append-only/);

  await account.update({ where, data: { balance: 4 } });
  expect(await findLedgerMismatches(server.database)).toEqual([{ ...where, balance: 4, ledgerSum: 10 }]);
  await account.update({ where, data: { balance: 10 } });
});

it.skipIf(lacks('postgres'))(
  'lets exactly 100 of 1,000 concurrent charges through a balance of 100',
  { timeout: 240_000 },
  async () => {
    const uid = await seedAccount(server, 100);
    const statuses = await Promise.all(
      Array.from({ length: 1000 }, () =>
        credits()
          .charge.mutate(booking(uid, 1))
          .then(
            () => 200,
            (error) => error.data?.httpStatus ?? error,
          ),
      ),
    );
    expect(statuses.sort()).toEqual([...Array(100).fill(200), ...Array(900).fill(402)]);
    expect(await balanceOf(uid)).toBe(0);
    expect(await findLedgerMismatches(server.database)).toEqual([]);
  },
);

it('pages, searches, charts and exports one statement for staff and customer', async () => {
  const uid = await seedAccount(server);
  await credits().topUp.mutate({ ...booking(uid, 5), note: '=Invoice 17' });
  await credits().deduct.mutate(booking(uid, 2));

  const first = await credits().statement.query({ uid, limit: 2 });
  const rest = await credits().statement.query({ uid, limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...rest.items].map((line) => [line.amount, line.balanceAfter])).toEqual([
    [-2, 13],
    [5, 15],
    [10, 10],
  ]);
  expect(rest.nextCursor).toBeNull();
  expect(await (await signInCustomer(server, uid)).api.statement.query({ limit: 2 })).toEqual(first);
  expect((await credits().statement.query({ uid, search: 'invoice' })).items).toMatchObject([
    { position: 2 },
  ]);
  expect((await credits().history.query({ uid })).map((point) => point.balanceAfter)).toEqual([10, 15, 13]);

  const response = await server.owner.fetch(`/admin/files/accounts/${uid}/statement?language=de`);
  const [sheet] = await readXlsx(Buffer.from(await response.arrayBuffer()));
  expect(sheet!.data.map((row) => row.slice(2))).toEqual([
    ['Art', 'Vermerk', 'Credits', 'Guthaben'],
    ['Aufladung', null, 10, 10],
    ['Aufladung', '=Invoice 17', 5, 15],
    ['Abzug', null, -2, 13],
  ]);
});
