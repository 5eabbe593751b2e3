import { describe, expect, it } from 'vitest';
import { refusal, staffClient, tokenOf } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import type { TestServer } from '../../../testing/server.ts';
import { OWNER_EMAIL, PASSWORD, startTestServer } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();

function login(email: string, password: string, on: TestServer = server, client = on.stranger()) {
  const headers = { 'content-type': 'application/json' };
  return client.fetch('/admin/trpc/auth.login', {
    method: 'POST',
    headers,
    body: JSON.stringify({ email, password }),
  });
}

async function browserOf(email: string, password = PASSWORD) {
  const cookie = (await login(email, password)).headers.get('set-cookie')!.split(';')[0]!;
  return { cookie, ...staffClient(server.url, { cookie, ...server.newAddress() }) };
}

describe('signing in', () => {
  it('sets a strict cookie for 8 hours, and stores neither it nor the password', async () => {
    const response = await login(' Owner@Example.com ', PASSWORD);
    const [pair, ...attributes] = response.headers.get('set-cookie')!.split('; ');
    expect(attributes.sort()).toEqual(['HttpOnly', 'Max-Age=28800', 'Path=/admin', 'SameSite=Strict']);
    const stored = await dumpTables(server.database);
    expect(stored).toContain('$argon2id$v=19$m=19456,t=2,p=1$');
    expect(stored).not.toContain(pair!.split('=')[1]);
    expect(stored).not.toContain(PASSWORD);
  });

  it('makes the cookie Secure under https', async () => {
    const secure = await startTestServer({ env: { PUBLIC_URL: 'https://reports.example.com' } });
    const response = await login(OWNER_EMAIL, PASSWORD, secure).finally(secure.close);
    expect(response.headers.get('set-cookie')).toMatch(/^__Secure-.*; Secure/);
    expect(response.headers.get('strict-transport-security')).toContain('max-age');
  });

  it('answers an unknown address as it answers a wrong password', async () => {
    const attempt = (email: string) =>
      refusal(server.stranger().api.auth.login.mutate({ email, password: 'wrong' }));
    const unknown = await attempt('nobody@example.com');
    expect(unknown.httpStatus).toBe(401);
    expect(await attempt(OWNER_EMAIL)).toEqual({ ...unknown, requestId: expect.any(String) });
  });

  it('allows 15 failed tries for each address', async () => {
    const guesser = server.stranger();
    const statuses: number[] = [];
    for (let guess = 0; guess < 15; guess++)
      statuses.push((await login(OWNER_EMAIL, 'wrong', server, guesser)).status);
    expect(statuses).toEqual(Array(15).fill(401));

    const refused = await login(OWNER_EMAIL, PASSWORD, server, guesser);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(200);
    expect((await login(OWNER_EMAIL, PASSWORD)).status).toBe(200);
  });

  it('ignores X-Forwarded-For from a peer that is not trusted', async () => {
    const direct = await startTestServer({ env: { TRUSTED_PROXIES: '' } });
    const tries = Array.from({ length: 16 }, () => login(OWNER_EMAIL, 'wrong', direct));
    const responses = await Promise.all(tries).finally(direct.close);
    expect(responses.map(({ status }) => status).sort()).toEqual([...Array(15).fill(401), 429]);
  });
});

it('the set-up link expires after an hour, and takes no common password', async ({ onTestFinished }) => {
  const empty = await startTestServer({ setUp: false });
  onTestFinished(empty.close);
  const owner = { token: tokenOf(empty.setupUrl!), name: 'Ann', email: OWNER_EMAIL, workspaceName: 'Firm' };
  const complete = (password: string) =>
    refusal(empty.stranger().api.setup.complete.mutate({ ...owner, password }));
  expect(await complete('password1234')).toMatchObject({ reason: 'password_common' });
  await empty.database.exec(`UPDATE "SetupLink" SET "expiresAt" = "expiresAt" - interval '1 hour'`);
  expect(await complete(PASSWORD)).toMatchObject({ reason: 'setup_link_invalid' });
});

describe('a session ends at once', () => {
  const signedOut = { httpStatus: 401 };

  it('on signing out, for that browser alone', async () => {
    const user = await server.addUser('read');
    const browser = await browserOf(user.email);
    await browser.api.auth.logout.mutate();
    expect(await refusal(browser.api.auth.me.query())).toMatchObject(signedOut);
    expect(await user.api.auth.me.query()).toMatchObject({
      workspaces: [{ id: server.workspaceId, level: 'read' }],
    });
  });

  it('on a password change, everywhere', async () => {
    const user = await server.addUser('read');
    const other = await browserOf(user.email);
    const change = (currentPassword: string) =>
      user.api.auth.changePassword.mutate({ currentPassword, newPassword: 'another long one' });
    expect(await refusal(change('wrong'))).toMatchObject({ reason: 'wrong_password' });
    await change(PASSWORD);
    for (const { api } of [user, other]) expect(await refusal(api.auth.me.query())).toMatchObject(signedOut);
    expect((await login(user.email, PASSWORD)).status).toBe(401);
    expect((await login(user.email, 'another long one')).status).toBe(200);
  });

  it('on disabling the user, and does not return with enabling', async () => {
    const user = await server.addUser('admin');
    const { setUserDisabled } = server.owner.api.installation;
    await setUserDisabled.mutate({ userId: user.id, disabled: true });
    expect(await refusal(user.api.auth.me.query())).toMatchObject(signedOut);
    expect((await login(user.email, PASSWORD)).status).toBe(401);
    await setUserDisabled.mutate({ userId: user.id, disabled: false });
    expect(await refusal(user.api.auth.me.query())).toMatchObject(signedOut);
  });

  it('when its time is up', async () => {
    const user = await server.addUser('read');
    await server.prisma.session.updateMany({
      where: { userId: user.id },
      data: { expiresAt: new Date(Date.now() - 1000) },
    });
    expect(await refusal(user.api.auth.me.query())).toMatchObject(signedOut);
  });
});
