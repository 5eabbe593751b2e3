import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { addApp, appCode, newBrowser } from '../../../testing/factors.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';

const env = { SMTP_URL: '', MAIL_FROM: 'postern@example.com' };
let smtp: Smtp;
beforeAll(async () => {
  smtp = await startSmtp();
  env.SMTP_URL = smtp.url;
});
afterAll(() => smtp?.stop());
const server = useServer({ env });

const password = 'lantern quince harbour';
const reason = async (call: Promise<unknown>) => (await refusal(call)).reason;
const mailsTo = (email: string) => smtp.mails.filter(({ recipients }) => recipients.includes(email));
const issue = async (userId: string) => tokenOf((await server.owner.api.resets.issue.mutate({ userId })).url);
const ask = (email: string) => server.stranger().api.resets.request.mutate({ email });

describe('a password reset', () => {
  it('is mailed, works once, is stored as a hash, and ends every session', async () => {
    const { email, api: earlier } = await server.addUser('read');
    await ask(email);
    await expect.poll(() => mailsTo(email).length).toBe(1);
    const token = tokenOf(smtp.linkFor(email));
    expect((await dumpTables(server.database)) + server.logs.join()).not.toContain(token);

    expect(await server.prisma.auditEntry.count({ where: { action: 'user.reset_mailed' } })).toBe(1);

    const { resets, auth } = newBrowser(server).api;
    expect(await reason(resets.complete.mutate({ token, password: 'password1234' }))).toBe('password_common');
    await resets.complete.mutate({ token, password });
    expect(await auth.me.query()).toMatchObject({ email });
    expect(await reason(earlier.auth.me.query())).toBe('unauthenticated');
    expect(await reason(resets.complete.mutate({ token, password }))).toBe('reset_link_invalid');
    expect(await reason(auth.login.mutate({ email, password: PASSWORD }))).toBe('wrong_credentials');
  });

  it('answers alike for any address, and sends one mailbox three at most', async () => {
    const [{ email }, last] = [await server.addUser(null), await server.addUser(null)];
    for (const address of ['nobody@example.com', ...Array(5).fill(email), last.email])
      expect(await ask(address)).toBeUndefined();
    await expect.poll(() => [mailsTo(email).length, mailsTo(last.email).length]).toEqual([3, 1]);
    expect(mailsTo('nobody@example.com')).toEqual([]);
  });

  it('never skips the second factor', async () => {
    const user = await server.addUser('read');
    const { secret } = await addApp(user.api);
    const { resets, auth, factors } = newBrowser(server).api;
    await resets.complete.mutate({ token: await issue(user.id), password });
    expect(await reason(auth.me.query())).toBe('unauthenticated');
    expect(await reason(factors.beginAuthenticator.mutate())).toBe('confirmation_required');
    await factors.confirm.mutate({ proof: { kind: 'authenticator', code: appCode(secret, 1) } });
    expect(await auth.me.query()).toMatchObject({ id: user.id });
  });

  it('ends with a newer link from the owner, with its time, and with disabling', async () => {
    const { id: userId } = await server.addUser('read');
    const open = (token: string) => reason(server.stranger().api.resets.describe.mutate({ token }));
    const [replaced, expired] = [await issue(userId), await issue(userId)];
    expect(await open(replaced)).toBe('reset_link_invalid');
    await server.prisma.userReset.updateMany({ where: { userId }, data: { expiresAt: new Date(0) } });
    expect(await open(expired)).toBe('reset_link_invalid');
    const token = await issue(userId);
    await server.owner.api.installation.setUserDisabled.mutate({ userId, disabled: true });
    expect(await open(token)).toBe('reset_link_invalid');
  });

  it("is not for a workspace's admin to give, nor is removing factors", async () => {
    const [{ api }, { id: userId }] = [await server.addUser('admin'), await server.addUser('read')];
    expect(await reason(api.resets.issue.mutate({ userId }))).toBe('forbidden');
    expect(await reason(api.factors.removeAllOf.mutate({ userId }))).toBe('forbidden');
  });
});

describe('an invitation to join', () => {
  const place = () => ({ entityType: 'workspace', entityId: server.workspaceId }) as const;
  async function invite(email: string, byMail?: boolean) {
    const { url } = await server.owner.api.members.invite.mutate({
      ...place(),
      email,
      level: 'read',
      byMail,
    });
    await jobsDone(server);
    return url;
  }
  const join = (url: string) =>
    server.stranger().api.join.register.mutate({ token: tokenOf(url), name: 'Nia Example', password });
  const provenAt = async (email: string) =>
    (await server.prisma.user.findUniqueOrThrow({ where: { email } })).emailProvenAt;

  it('is mailed with a link of its own, which alone proves the address', async () => {
    const handed = await invite('mailed@example.com');
    await join(smtp.linkFor('mailed@example.com'));
    expect(await provenAt('mailed@example.com')).toBeInstanceOf(Date);
    expect(await reason(join(handed))).toBe('invitation_invalid');

    await join(await invite('handed@example.com'));
    expect(await provenAt('handed@example.com')).toBeNull();
  });

  it("proves an assessor's address too, unless staff have made another link since", async () => {
    const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
    const assign = (email: string, byMail: boolean) =>
      server.owner.api.assessors.invite.mutate({ engagementId, email, until: '2099-01-01', byMail });
    await assign('assessor@example.com', true);
    await assign('again@example.com', true);
    await jobsDone(server);
    await join(smtp.linkFor('assessor@example.com'));
    expect(await provenAt('assessor@example.com')).toBeInstanceOf(Date);
    await join((await assign('again@example.com', false)).url);
    expect(await provenAt('again@example.com')).toBeNull();
  });

  it('shows that its mail was refused, and sends none if told so', async () => {
    smtp.onRecipient = (address) => (address === 'gone@example.com' ? 550 : undefined);
    await invite('gone@example.com');
    await invite('quiet@example.com', false);
    const { items } = await server.owner.api.members.invitations.query(place());
    expect(Object.fromEntries(items.map(({ email, mail }) => [email, mail]))).toEqual({
      'gone@example.com': 'failed',
      'quiet@example.com': null,
    });
    expect(mailsTo('quiet@example.com')).toEqual([]);
  });
});
