import { randomUUID } from 'node:crypto';
import { type AuthEmulator, startAuthEmulator } from '@postern/testkit/firebase';
import { lacks } from '@postern/testkit/programs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { refusal, staffClient, tokenOf } from '../../../testing/clients.ts';
import { addApp, appCode, newBrowser } from '../../../testing/factors.ts';
import type { TestServer } from '../../../testing/server.ts';
import { PASSWORD, startTestServer } from '../../../testing/server.ts';

describe.skipIf(lacks('firebase'))('against the Auth emulator', () => {
  let emulator: AuthEmulator;
  let server: TestServer;
  beforeAll(async () => {
    emulator = await startAuthEmulator();
    vi.stubEnv('FIREBASE_AUTH_EMULATOR_HOST', emulator.env.FIREBASE_AUTH_EMULATOR_HOST);
    server = await startTestServer({ env: emulator.env });
  });
  afterAll(async () => {
    await server?.close();
    await emulator?.stop();
    vi.unstubAllEnvs();
  });

  async function signIn(emailVerified = true) {
    const email = `${randomUUID()}@example.com`;
    const { localId } = await emulator.accounts('signUp', { email, password: PASSWORD, emailVerified });
    const response = await server.stranger().fetch('/admin/trpc/firebase.login', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ email, password: PASSWORD }),
    });
    const setCookie = response.headers.getSetCookie()[0]!;
    return { email, localId, setCookie, ...staffClient(server.url, { cookie: setCookie.split(';')[0]! }) };
  }

  async function invite(email: string) {
    const place = { entityType: 'workspace', entityId: server.workspaceId } as const;
    return {
      token: tokenOf((await server.owner.api.members.invite.mutate({ ...place, email, level: 'read' })).url),
    };
  }

  test('a new user has no workspace until they accept an invitation', async () => {
    const { api, email, setCookie } = await signIn();
    expect(setCookie).toMatch(/^__session=.+; Max-Age=28800; Path=\/admin; HttpOnly; SameSite=Strict$/);
    expect(await api.auth.me.query()).toMatchObject({ email, hasPassword: false, workspaces: [] });
    await api.join.accept.mutate(await invite(email));
    expect((await api.auth.me.query()).workspaces).toMatchObject([{ level: 'read' }]);
  });

  test('a sign-in is in the audit log', async () => {
    const { id } = await (await signIn()).api.auth.me.query();
    expect(
      await server.prisma.auditEntry.findMany({ where: { actorId: id, action: 'user.signed_in' } }),
    ).toMatchObject([{ details: { by: 'firebase' } }]);
  });

  test('an unverified address takes no invitation', async () => {
    const { api, email } = await signIn(false);
    const answer = await refusal(api.join.accept.mutate(await invite(email)));
    expect(answer).toMatchObject({ reason: 'invitation_for_other' });
  });

  test('a wrong password and an unknown address get the same answer', async () => {
    const login = (email: string) =>
      refusal(server.stranger().api.firebase.login.mutate({ email, password: 'wrong' }));
    expect(await login((await signIn()).email)).toMatchObject({ reason: 'wrong_credentials' });
    expect(await login('nobody@example.com')).toMatchObject({ reason: 'wrong_credentials' });
  });

  test.each<[string, (user: Awaited<ReturnType<typeof signIn>>, userId: string) => Promise<unknown>]>([
    ['signing out', ({ api }) => api.auth.logout.mutate()],
    ['disabling in Firebase', ({ localId }) => emulator.accounts('update', { localId, disableUser: true })],
    [
      'revoking in Firebase',
      ({ localId }) =>
        emulator.accounts('update', { localId, validSince: `${Math.ceil(Date.now() / 1000) + 1}` }),
    ],
    [
      'disabling here, even if undone,',
      async (_user, userId) => {
        await server.owner.api.installation.setUserDisabled.mutate({ userId, disabled: true });
        await server.owner.api.installation.setUserDisabled.mutate({ userId, disabled: false });
      },
    ],
  ])('%s ends the session at once', async (_how, end) => {
    const user = await signIn();
    await end(user, (await user.api.auth.me.query()).id);
    expect(await refusal(user.api.auth.me.query())).toMatchObject({ httpStatus: 401 });
  });

  test('a second factor is asked for after Firebase too, and its cookie alone opens nothing', async () => {
    const earlier = await signIn();
    const login = { email: earlier.email, password: PASSWORD };
    const first = newBrowser(server).api;
    await first.firebase.login.mutate(login);
    const { secret } = await addApp(first);
    // Without the cut-off, only the factor stands in this cookie's way.
    await server.prisma.firebaseCutoff.deleteMany({ where: { userId: (await first.auth.me.query()).id } });
    expect(await refusal(earlier.api.auth.me.query())).toMatchObject({ httpStatus: 401 });

    const { api } = newBrowser(server);
    expect(await refusal(api.firebase.login.mutate(login))).toMatchObject({
      reason: 'second_factor_required',
    });
    expect(await refusal(api.auth.me.query())).toMatchObject({ httpStatus: 401 });
    await api.factors.confirm.mutate({ proof: { kind: 'authenticator', code: appCode(secret, 1) } });
    expect(await api.auth.me.query()).toMatchObject({ email: earlier.email });
  });

  test('with Firebase gone, its users get 503 and the others go on', async () => {
    const { api, email } = await signIn();
    await emulator.stop();
    const unavailable = { httpStatus: 503, reason: 'auth_unavailable' };
    expect(await refusal(api.auth.me.query())).toMatchObject(unavailable);
    const { firebase, auth } = server.stranger().api;
    for (let tries = 0; tries < 16; tries++)
      expect(await refusal(firebase.login.mutate({ email, password: PASSWORD }))).toMatchObject(unavailable);
    await auth.login.mutate(server.owner);
    expect(await server.owner.api.auth.me.query()).toMatchObject({ isOwner: true });
  });
});
