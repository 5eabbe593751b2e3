import { UNATTENDED_HEADER } from '@postern/contract/sessions';
import { describe, expect, it, onTestFinished } from 'vitest';
import { refusal, staffClient } from '../../../testing/clients.ts';
import { newBrowser } from '../../../testing/factors.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const reason = async (call: Promise<unknown>) => (await refusal(call)).reason;

describe('sessions', () => {
  it('are listed for their user, who ends one or all others, and nobody else can', async () => {
    const user = await server.addUser(null);
    const [phone, laptop] = [newBrowser(server).api, newBrowser(server).api];
    await phone.auth.login.mutate(user);
    const { sessions } = user.api;
    const listed = await sessions.list.query();
    expect(listed).toMatchObject([{ isCurrent: true }, { isCurrent: false, method: 'password' }]);
    const sessionId = listed[1]!.id;
    expect(await reason(server.owner.api.sessions.end.mutate({ sessionId }))).toBe('not_found');
    await sessions.end.mutate({ sessionId });
    expect(await reason(phone.auth.me.query())).toBe('unauthenticated');

    await laptop.auth.login.mutate(user);
    await sessions.endOthers.mutate();
    expect(await reason(laptop.auth.me.query())).toBe('unauthenticated');
    expect(await sessions.list.query()).toHaveLength(1);
  });

  it('are ended only after a recent proof, and by the owner for anybody', async () => {
    const { id: userId, api } = await server.addUser(null);
    await server.prisma.session.updateMany({ where: { userId }, data: { provenAt: new Date(0) } });
    expect(await reason(api.sessions.endOthers.mutate())).toBe('confirmation_required');
    await server.owner.api.sessions.endAllOf.mutate({ userId });
    expect(await reason(api.auth.me.query())).toBe('unauthenticated');
  });

  it('end when the same browser signs in again', async () => {
    const user = await server.addUser(null);
    await user.api.auth.login.mutate(user);
    expect(await reason(user.api.auth.me.query())).toBe('unauthenticated');
  });

  it('end when idle, which a page that only polls does not prevent, and stay ended', async () => {
    const setTimeout = (idleMinutes: number | null) =>
      server.owner.api.sessions.changePolicy.mutate({ idleMinutes });
    await setTimeout(10);
    onTestFinished(() => setTimeout(null));
    const [working, away] = [await server.addUser(null), await server.addUser(null)];
    const wait = () =>
      server.database.query(
        `UPDATE "Session" SET "lastSeenAt" = "lastSeenAt" - interval '6 minutes' WHERE "userId" <> $1`,
        [server.owner.id],
      );
    await wait();
    await working.api.auth.me.query();
    await staffClient(server.url, { cookie: away.cookie, [UNATTENDED_HEADER]: '1' }).api.auth.me.query();
    await wait();
    await working.api.auth.me.query();
    expect(await reason(away.api.auth.me.query())).toBe('unauthenticated');
    await setTimeout(null);
    expect(await reason(away.api.auth.me.query())).toBe('unauthenticated');
  });
});

describe('the limits on signing in', () => {
  it('let 30 people at one address in at once', async () => {
    const user = await server.addUser(null);
    const { login } = server.stranger().api.auth;
    await Promise.all(Array.from({ length: 30 }, () => login.mutate(user)));
    expect(await user.api.sessions.list.query()).toHaveLength(31);
  });

  it('slow guessing at one account from many addresses, and still let its user in', async () => {
    const user = await server.addUser(null);
    const wrong = { email: user.email, password: 'wrong' };
    await Promise.all(
      Array.from({ length: 20 }, () => refusal(server.stranger().api.auth.login.mutate(wrong))),
    );
    const { login } = server.stranger().api.auth;
    const colleague = await server.addUser(null);
    const answers = await Promise.all([1, 2, 3].map(() => reason(login.mutate(wrong))));
    expect(answers.sort()).toEqual(['rate_limited', 'wrong_credentials', 'wrong_credentials']);
    for (let tries = 0; tries < 15; tries++) expect(await reason(login.mutate(user))).toBe('rate_limited');
    await login.mutate(colleague);
    await server.stranger().api.auth.login.mutate(user);
  });
});
