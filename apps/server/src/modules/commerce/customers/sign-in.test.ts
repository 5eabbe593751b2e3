import { describe, expect, it } from 'vitest';
import { portalClient, refusal, tokenOf } from '../../../testing/clients.ts';
import { seedAccount, signInCustomer } from '../../../testing/seed-customer.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { FAILURE_LIMITS, FAILURE_WINDOW_MS } from './sign-in-blocks.ts';

const server = useServer();
const at = (address = server.newAddress()) => portalClient(server.url, address).api.customer;
const login = (uid: string, password = PASSWORD, address?: ReturnType<typeof server.newAddress>) =>
  at(address).login.mutate({ uid, password });
const blocks = async () =>
  (await server.owner.api.signIns.blocks.query({ workspaceId: server.workspaceId })).items;

describe('a session', () => {
  it('lasts 30 minutes, is stored as a hash, and shows only the masked UID', async () => {
    const uid = await seedAccount(server);
    const session = await login(` ${uid.toLowerCase()} `);
    const me = server.holderOf(session.token).api.customer.me;
    expect(session.token).toMatch(/^[0-9a-f]{64}$/);
    expect(session.maskedUid).toBe(`PSTN-${uid.split('-')[1]}-…-${uid.split('-')[3]}`);
    expect(JSON.stringify([session, await me.query()])).not.toContain(uid);

    const row = await server.prisma.customerSession.findFirstOrThrow({ where: { uid } });
    expect(JSON.stringify(row)).not.toContain(session.token);
    expect(Math.round((+row.expiresAt - +row.createdAt) / 60_000)).toBe(30);
    await server.prisma.customerSession.updateMany({ where: { uid }, data: { expiresAt: new Date() } });
    expect(await refusal(me.query())).toMatchObject({ httpStatus: 401 });
  });

  it.each(['suspended', 'disabled'] as const)('ends for good when the account is %s', async (status) => {
    const uid = await seedAccount(server);
    const customer = await signInCustomer(server, uid);
    await server.owner.api.accounts.setStatus.mutate({ uid, status });
    expect(await refusal(login(uid))).toMatchObject({ reason: 'account_closed' });
    expect(await refusal(login(uid, 'wrong'))).toMatchObject({ reason: 'wrong_uid_or_password' });
    await server.owner.api.accounts.setStatus.mutate({ uid, status: 'active' });
    expect(await refusal(customer.api.me.query())).toMatchObject({ httpStatus: 401 });
  });

  it('records a fingerprint that differs from the bound one, and lets it in', async () => {
    const uid = await seedAccount(server);
    await signInCustomer(server, uid, 'laptop');
    await server.owner.api.accounts.update.mutate({ uid, fingerprint: 'laptop' });
    for (const fingerprint of ['laptop', 'phone', undefined]) await signInCustomer(server, uid, fingerprint);
    const { items } = await server.owner.api.signIns.list.query({ uid });
    expect(items.map((session) => session.fingerprintMatch)).toEqual([false, false, true, null]);
  });
});

it('sets a password once by the newest link, which ends the sessions', async () => {
  const uid = await seedAccount(server);
  const customer = await signInCustomer(server, uid);
  const issue = async () => tokenOf((await server.owner.api.accounts.issueResetLink.mutate({ uid })).url);
  const [replaced, token] = [await issue(), await issue()];
  const password = 'another made-up password';
  expect(await refusal(at().setPassword.mutate({ token: replaced, password }))).toMatchObject({
    httpStatus: 404,
  });

  const twice = await Promise.allSettled([1, 2].map(() => at().setPassword.mutate({ token, password })));
  expect(twice.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await refusal(customer.api.me.query())).toMatchObject({ httpStatus: 401 });
  expect(await refusal(login(uid))).toMatchObject({ httpStatus: 401 });
  await login(uid, password);
});

describe('guessing', () => {
  it('is limited to 20 a minute for an address', async () => {
    const address = server.newAddress();
    for (let count = 0; count < 20; count++) {
      expect(await refusal(login('no such UID', 'guess', address))).toMatchObject({
        reason: 'wrong_uid_or_password',
      });
    }
    expect(await refusal(login('no such UID', 'guess', address))).toMatchObject({ reason: 'rate_limited' });
  });

  it('blocks an account, from however many addresses and however fast, until staff lift it', async () => {
    const uid = await seedAccount(server);
    const burst = await Promise.all(Array.from({ length: 30 }, () => refusal(login(uid, 'guess'))));
    let checked = burst.filter(({ httpStatus }) => httpStatus === 401).length;
    while (checked <= 30 && (await refusal(login(uid, 'guess'))).httpStatus === 401) checked++;
    expect(checked).toBe(FAILURE_LIMITS.uid);
    expect(await refusal(login(uid))).toMatchObject({ httpStatus: 429, reason: 'sign_in_blocked' });
    expect(await blocks()).toMatchObject([{ uid }]);

    await server.owner.api.signIns.liftAccountBlock.mutate({ uid });
    expect(await blocks()).toEqual([]);
    await login(uid);
  });

  it('blocks an address from the database alone, and only a workspace that it tried can lift that', async () => {
    const uid = await seedAccount(server);
    const headers = server.newAddress();
    const address = headers['x-forwarded-for'];
    const fail = (createdAt: Date) =>
      server.prisma.failedSignIn.createMany({
        data: Array(FAILURE_LIMITS.address).fill({ address, createdAt }),
      });
    await fail(new Date(Date.now() - FAILURE_WINDOW_MS));
    await login(uid, PASSWORD, headers);
    await fail(new Date());
    expect(await refusal(login(uid, PASSWORD, headers))).toMatchObject({ reason: 'sign_in_blocked' });
    expect(await blocks()).toMatchObject([{ address }]);

    const { admin, workspaceId } = await server.addWorkspace();
    expect((await admin.api.signIns.blocks.query({ workspaceId })).items).toEqual([]);
    expect(await admin.api.signIns.liftAddressBlock.mutate({ workspaceId, address })).toBe(0);
    await server.owner.api.signIns.liftAddressBlock.mutate({ workspaceId: server.workspaceId, address });
    await login(uid, PASSWORD, headers);
  });
});
