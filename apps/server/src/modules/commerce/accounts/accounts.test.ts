import { expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedAccount } from '../../../testing/seed-customer.ts';
import { useServer } from '../../../testing/use-server.ts';
import { wipeAccount } from './wipe-account.ts';

const server = useServer();
const accounts = () => server.owner.api.accounts;

async function found(search: string) {
  const { items } = await accounts().list.query({ workspaceId: server.workspaceId, search });
  return items.map(({ name }) => name);
}

it('accepts a UID however it was typed, and shows no secret', async () => {
  const uid = await seedAccount(server, 7);
  expect(uid).toMatch(/^PSTN(-[0-9A-HJKMNP-TV-Z]{4}){3}$/);
  for (const typed of [
    ` ${uid.toLowerCase()} `,
    uid.replaceAll('-', ' '),
    uid.replaceAll('-', ' – '),
    uid.slice(5),
  ]) {
    expect(await accounts().get.query({ uid: typed })).toMatchObject({ uid, balance: 7, totalGranted: 7 });
  }
  expect(JSON.stringify(await accounts().get.query({ uid }))).not.toContain('argon2');
  expect(await refusal(accounts().get.query({ uid: 'PSTN-0000-0000-0000' }))).toMatchObject({
    httpStatus: 403,
  });
});

it('finds accounts by the beginnings of words, by address and by UID', async () => {
  const uid = await seedAccount(server, 0, 'Müller & Söhne');
  await seedAccount(server, 0, '山田商事');
  await accounts().update.mutate({ uid, email: 'Einkauf@Sohne.example.com' });

  for (const search of [
    'MÜL',
    'sohne muller',
    'einkauf@sohne.ex',
    uid.slice(0, 12),
    uid.replaceAll('-', ''),
  ]) {
    expect(await found(search), search).toEqual(['Müller & Söhne']);
  }
  expect(await found('商事')).toEqual(['山田商事']);
  await accounts().update.mutate({ uid, name: 'Schmidt' });
  expect(await found('müller')).toEqual([]);
});

it("does not tie an account to another workspace's engagement", async () => {
  const other = await server.addWorkspace();
  const { engagementId } = await seedCandidate(other.admin, other.workspaceId);
  const uid = await seedAccount(server);
  expect(await refusal(accounts().tieEngagement.mutate({ uid, engagementId }))).toMatchObject({
    httpStatus: 404,
  });
});

it('keeps an erased account disabled for good, with its ledger', async () => {
  const uid = await seedAccount(server, 5, 'Vanishing Ltd');
  await wipeAccount(server.scope, uid);
  for (const change of [
    () => accounts().setStatus.mutate({ uid, status: 'active' }),
    () => accounts().update.mutate({ uid, name: 'Back again' }),
    () => accounts().issueResetLink.mutate({ uid }),
    () => server.owner.api.credits.topUp.mutate({ uid, amount: 1, idempotencyKey: 'k' }),
  ]) {
    expect(await refusal(change())).toMatchObject({ reason: 'account_erased' });
  }
  expect(await found('vanishing')).toEqual([]);
  expect((await server.owner.api.credits.statement.query({ uid })).items).toMatchObject([{ amount: 5 }]);
});
