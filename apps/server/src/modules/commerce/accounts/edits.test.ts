import { afterEach, expect, it, vi } from 'vitest';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { seedAccount, seedOffer } from '../../../testing/seed-customer.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const STALE = { httpStatus: 409, reason: 'stale_version' };
const ENDED = { reason: 'reset_link_invalid' };

async function withPasswordLink() {
  const uid = await seedAccount(server);
  const { url, expiresAt } = await server.owner.api.accounts.issueResetLink.mutate({ uid });
  const { customer } = server.holderOf('none').api;
  const token = tokenOf(url);
  return {
    uid,
    expiresAt,
    check: () => customer.checkPasswordLink.mutate({ token }),
    use: () => customer.setPassword.mutate({ token, password: PASSWORD }),
  };
}

afterEach(() => vi.useRealTimers());

it('refuses a change to an account, an offer or the prices that was made on an older version', async () => {
  const { accounts, offers, shop } = server.owner.api;
  const { workspaceId } = server;
  const uid = await seedAccount(server);
  const { offerId } = (await seedOffer(server, uid, 1, 'Figures.txt', Buffer.from('made up'))).item;
  const records = [
    [
      () => accounts.get.query({ uid }),
      (change) => accounts.update.mutate({ uid, ...change }),
      { name: 'A' },
      { email: 'b@example.com' },
    ],
    [
      async () => (await offers.list.query({ uid })).items[0],
      (change) => offers.update.mutate({ offerId, ...change }),
      { title: 'A' },
      { price: 2 },
    ],
    [
      () => shop.settings.query({ workspaceId }),
      (change) => shop.updateSettings.mutate({ workspaceId, ...change }),
      { overviewPrice: 5 },
      { sessionBuysOnce: false },
    ],
  ];
  for (const [read, update, first, second] of records) {
    const { version } = await read();
    await update({ ...first, version });
    expect(await refusal(update({ ...second, version }))).toMatchObject(STALE);
    await update(second);
    expect(await read()).toMatchObject({ ...first, ...second, version: version + 2 });
  }
});

it('ends the password link with a corrected address, if asked to', async () => {
  const { accounts } = server.owner.api;
  const { uid, expiresAt, check, use } = await withPasswordLink();
  await accounts.update.mutate({ uid, email: 'first@example.com' });
  expect(await accounts.get.query({ uid })).toMatchObject({ resetLinkExpiresAt: expiresAt });
  await check();
  await accounts.update.mutate({ uid, email: 'second@example.com', endResetLink: true });
  expect(await accounts.get.query({ uid })).toMatchObject({ resetLinkExpiresAt: null });
  expect(await refusal(use())).toMatchObject(ENDED);
});

it('checks a password link without using it up', async () => {
  const { check, use } = await withPasswordLink();
  await check();
  await use();
  expect(await refusal(check())).toMatchObject(ENDED);
});

it('lets a password link expire after three days', async () => {
  const { check, use } = await withPasswordLink();
  const end = Date.now() + 3 * 86_400_000;
  vi.setSystemTime(end - 600_000);
  await check();
  vi.setSystemTime(end);
  expect([await refusal(check()), await refusal(use())]).toMatchObject([ENDED, ENDED]);
});

it('names every customer whom a blocked address keeps out', async () => {
  const { workspaceId } = server;
  const uids = [await seedAccount(server), await seedAccount(server)];
  const address = '198.19.0.7';
  await server.prisma.failedSignIn.createMany({ data: Array(50).fill({ address }) });
  const { login } = server.holderOf('none', { 'x-forwarded-for': address }).api.customer;
  for (const uid of uids)
    expect(await refusal(login.mutate({ uid, password: PASSWORD }))).toMatchObject({
      reason: 'sign_in_blocked',
    });
  const { items } = await server.owner.api.signIns.blocks.query({ workspaceId });
  expect(items.map((block) => [block.address, block.affectedUids.sort()])).toEqual([[address, uids.sort()]]);
});
