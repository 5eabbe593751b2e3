import type { DecodedIdToken } from 'firebase-admin/auth';
import { describe, expect, it, onTestFinished } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { refusal, staffClient, tokenOf } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { addApp, addPasskey, appCode, newBrowser, newDevice } from '../../../testing/factors.ts';
import { PASSWORD, type TestUser } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { CALLS } from '../../../testing/walk.ts';
import { matchUser } from '../firebase/match-user.ts';

const server = useServer();
const reason = async (call: Promise<unknown>) => (await refusal(call)).reason;
const byApp = (code: string) => ({ proof: { kind: 'authenticator', code } }) as const;
const byRecovery = (code = '') => ({ proof: { kind: 'recoveryCode', code } }) as const;
const byPassword = { proof: { kind: 'password', password: PASSWORD } } as const;

async function firstStep({ email, password }: TestUser) {
  const browser = newBrowser(server);
  expect(await reason(browser.api.auth.login.mutate({ email, password }))).toBe('second_factor_required');
  return browser;
}

function letTimePass({ id: userId }: TestUser) {
  const provenAt = new Date(Date.now() - 6 * 60_000);
  return server.prisma.session.updateMany({ where: { userId }, data: { provenAt } });
}

async function invite(email: string) {
  const place = { entityType: 'workspace', entityId: server.workspaceId } as const;
  return tokenOf((await server.owner.api.members.invite.mutate({ ...place, email, level: 'read' })).url);
}

describe('the second step', () => {
  it('opens nothing with the password alone, and changes the cookie when it is passed', async () => {
    const user = await server.addUser('admin');
    const { secret } = await addApp(user.api);
    const browser = await firstStep(user);
    const half = staffClient(server.url, { cookie: browser.cookie() });
    const guarded = CALLS.filter(({ guards }) => guards.some(({ kind }) => kind === 'authed'));
    for (const call of guarded.filter(({ name }) => !name.startsWith('factors.')))
      expect((await call.send(half.fetch, {})).status, call.name).toBe(401);

    const { factors } = browser.api;
    for (const change of [
      'beginPasskey',
      'beginAuthenticator',
      'removeAuthenticator',
      'renewRecoveryCodes',
    ] as const)
      expect(await reason(factors[change].mutate()), change).toBe('confirmation_required');
    expect(await reason(factors.confirm.mutate(byPassword))).toBe('confirmation_required');

    await factors.confirm.mutate(byApp(appCode(secret, 1)));
    expect(await browser.api.auth.me.query()).toMatchObject({ id: user.id });
    expect(await reason(half.api.auth.me.query())).toBe('unauthenticated');
  });

  it("takes an app's code once and only near its time, and five wrong ones at most", async () => {
    const user = await server.addUser(null);
    const { secret, recoveryCodes } = await addApp(user.api);
    const code = appCode(secret, 1);
    await user.api.factors.confirm.mutate(byApp(code));
    const { confirm } = (await firstStep(user)).api.factors;
    for (const wrong of [code, appCode(secret, 4), appCode(secret, -3), '12345', 'abcdef'])
      expect(await reason(confirm.mutate(byApp(wrong)))).toBe('wrong_code');
    const elsewhere = (await firstStep(user)).api.factors;
    expect(await reason(elsewhere.confirm.mutate(byApp(appCode(secret))))).toBe('rate_limited');
    await confirm.mutate(byRecovery(recoveryCodes[0]));
  });

  it('takes a recovery code once, even from two browsers at a time, and stores only its hash', async () => {
    const user = await server.addUser(null);
    const [code = ''] = (await addApp(user.api)).recoveryCodes;
    expect((await dumpTables(server.database)).replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
    const browsers = [await firstStep(user), await firstStep(user)];
    const tries = browsers.map(({ api }) => api.factors.confirm.mutate(byRecovery(code.toUpperCase())));
    expect((await Promise.allSettled(tries)).map(({ status }) => status).sort()).toEqual([
      'fulfilled',
      'rejected',
    ]);
    expect(await user.api.factors.list.query()).toMatchObject({ recoveryCodesLeft: 9 });
  });

  it('is not skipped by an invitation', async () => {
    const user = await server.addUser(null);
    const { secret } = await addApp(user.api);
    const token = await invite(user.email);
    const { api } = newBrowser(server);
    expect(await reason(api.join.signIn.mutate({ token, password: PASSWORD }))).toBe(
      'second_factor_required',
    );
    expect((await user.api.auth.me.query()).workspaces).toEqual([]);
    await api.factors.confirm.mutate(byApp(appCode(secret, 1)));
    expect(await api.join.accept.mutate({ token })).toEqual({ workspaceId: server.workspaceId });
  });
});

describe('a passkey', () => {
  it('signs in alone, once for each challenge, at this origin, and only if the device checked its user', async () => {
    const user = await server.addUser(null);
    const { device } = await addPasskey(server, user.api);
    const { factors, auth } = newBrowser(server).api;
    const begin = () => factors.beginLogin.mutate();
    const good = device.answer(await begin());
    await factors.login.mutate(good);
    expect(await auth.me.query()).toMatchObject({ id: user.id });

    const otherKey = newDevice(server).answer(await begin());
    for (const answer of [
      good,
      device.answer({ challenge: 'never-given' }),
      device.answer(await begin(), { origin: 'https://example.com' }),
      device.answer(await begin(), { isVerified: false }),
      { passkey: { ...good.passkey, response: otherKey.passkey.response } },
    ])
      expect(await reason(factors.login.mutate(answer))).toBe('passkey_refused');
    const garbled = factors.login.mutate({ passkey: { ...good.passkey, id: 'a\u0000b' } });
    expect(await refusal(garbled)).toMatchObject({ httpStatus: 400 });
  });

  it("is no second factor for somebody else's password", async () => {
    const [user, colleague] = [await server.addUser(null), await server.addUser(null)];
    await addPasskey(server, user.api);
    const { device } = await addPasskey(server, colleague.api);
    const { factors } = (await firstStep(user)).api;
    const proof = { kind: 'passkey', ...device.answer(await factors.beginConfirm.mutate()) } as const;
    expect(await reason(factors.confirm.mutate({ proof }))).toBe('passkey_refused');
    const passkeyId = (await user.api.factors.list.query()).passkeys[0]!.id;
    expect(await reason(colleague.api.factors.removePasskey.mutate({ passkeyId }))).toBe('not_found');
  });
});

describe('changing a factor', () => {
  it('asks for the password again before the first, and for a factor after it', async () => {
    const user = await server.addUser(null);
    const { factors } = user.api;
    await letTimePass(user);
    expect(await reason(factors.beginAuthenticator.mutate())).toBe('confirmation_required');
    await factors.confirm.mutate(byPassword);
    const { recoveryCodes } = await addApp(user.api);

    await letTimePass(user);
    expect(await reason(factors.confirm.mutate(byPassword))).toBe('confirmation_required');
    expect(await reason(factors.removeAuthenticator.mutate())).toBe('confirmation_required');
    await factors.confirm.mutate(byRecovery(recoveryCodes[0]));
    await factors.removeAuthenticator.mutate();
    expect(await factors.list.query()).toMatchObject({ authenticator: null, recoveryCodesLeft: 0 });
  });

  it('ends the other sessions with the first factor, and with each removal', async () => {
    const user = await server.addUser(null);
    const { api } = newBrowser(server);
    await api.auth.login.mutate(user);
    const { device } = await addPasskey(server, user.api);
    expect(await reason(api.auth.me.query())).toBe('unauthenticated');
    await api.factors.login.mutate(device.answer(await api.factors.beginLogin.mutate()));
    const passkeyId = (await api.factors.list.query()).passkeys[0]!.id;
    await user.api.factors.removePasskey.mutate({ passkeyId });
    expect(await reason(api.auth.me.query())).toBe('unauthenticated');
  });

  it('ends the other sessions when the app is replaced', async () => {
    const user = await server.addUser(null);
    const { secret } = await addApp(user.api);
    const { api } = await firstStep(user);
    await api.factors.confirm.mutate(byApp(appCode(secret, 1)));
    await addApp(user.api);
    expect(await reason(api.auth.me.query())).toBe('unauthenticated');
  });

  it('is not undone by a restore, which leaves no password unguarded and revives no rule or invitation', async () => {
    const first = await start();
    const [lost, careful] = [await first.addUser(null), await first.addUser(null)];
    const [late, moved, replaced, rightful] = await Promise.all([1, 2, 3, 4].map(() => first.addUser(null)));
    await addApp(lost.api);
    await addPasskey(first, lost.api);
    for (const user of [moved!, replaced!]) await addApp(user.api);
    const { recoveryCodes } = await addApp(careful.api);
    const offer = {
      entityType: 'workspace',
      entityId: first.workspaceId,
      email: 'a@example.com',
      level: 'read',
    } as const;
    await first.owner.api.members.invite.mutate(offer);
    const backup = await backUp(first);
    await first.owner.api.members.invite.mutate(offer);
    await first.owner.api.sessions.changePolicy.mutate({ idleMinutes: 30 });
    const claims = { uid: 'rightful', email: rightful!.email, email_verified: true } as DecodedIdToken;
    await matchUser(installationOf(first.services, null), claims);
    await first.owner.api.factors.removeAllOf.mutate({ userId: lost.id });
    await careful.api.factors.confirm.mutate(byRecovery(recoveryCodes[0]));
    for (const user of [careful, moved!]) await addPasskey(first, user.api);
    await moved!.api.factors.removeAuthenticator.mutate();
    for (const user of [late!, replaced!]) await addApp(user.api);

    const { result, restored } = await restart(first, backup);
    const { prisma } = restored;
    expect(result.withoutPassword.sort()).toEqual(
      [late, moved, replaced, rightful].map((user) => user!.email).sort(),
    );
    expect(await prisma.passkey.count()).toBe(0);
    expect(await prisma.authenticator.findMany()).toMatchObject([{ userId: careful.id }]);
    expect(await prisma.recoveryCode.count({ where: { userId: { in: [lost.id, careful.id] } } })).toBe(9);
    expect(await prisma.signInPolicy.findFirst()).toMatchObject({ idleMinutes: 30 });
    expect(await prisma.memberInvitation.count()).toBe(0);
  });
});

it('a required second factor ends sessions without one, and has newcomers add one first', async () => {
  const { api: owner } = server.owner;
  const member = await server.addUser('read');
  const require = (requireSecondFactor: boolean) =>
    owner.sessions.changePolicy.mutate({ requireSecondFactor });
  expect(await reason(require(true))).toBe('no_factor');
  await addApp(owner);
  await require(true);
  onTestFinished(() => require(false));
  expect(await reason(member.api.auth.me.query())).toBe('unauthenticated');
  expect(await reason(owner.factors.removeAuthenticator.mutate())).toBe('last_factor');

  const newcomer = newBrowser(server);
  await newcomer.api.join.register.mutate({
    token: await invite('new@example.com'),
    name: 'Nia',
    password: PASSWORD,
  });
  for (const { api } of [newcomer, await firstStep(member)]) {
    expect(await reason(api.auth.me.query())).toBe('unauthenticated');
    expect((await addApp(api)).recoveryCodes).toHaveLength(10);
    expect((await api.auth.me.query()).workspaces).toHaveLength(1);
  }
  await require(false);
  expect(await reason(member.api.auth.me.query())).toBe('unauthenticated');
});
