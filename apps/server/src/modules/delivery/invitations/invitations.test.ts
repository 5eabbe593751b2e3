import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { markJobsRestored, releaseClaims } from '../../../platform/jobs/queue.ts';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import type { TestServer } from '../../../testing/server.ts';
import { startTestServer } from '../../../testing/server.ts';

const MARA = 'mara@example.com';
let smtp: Smtp;
let server: TestServer;
let engagementId: string;
let candidateId: string;

beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'reports@example.com' } });
});
afterAll(() => server.close().then(smtp.stop));
beforeEach(async () => {
  smtp.mails.length = 0;
  smtp.onRecipient = smtp.onMail = () => undefined;
  ({ engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId));
});

const mara = () => ({ audience: 'candidate', targetId: candidateId }) as const;
const invite = (user = server.owner, expiresAt: string | null = null) =>
  user.api.invitations.send.mutate({ ...mara(), email: MARA, expiresAt });
const list = (search?: string) =>
  server.owner.api.invitations.list.query({ subjectType: 'engagement', subjectId: engagementId, search });
const state = async () => (await list('MARA')).items[0]!;
const opens = (url: string) =>
  server
    .holderOf(url)
    .api.candidate.report.query()
    .then(
      () => true,
      () => false,
    );

it('mails a link that works, and stores or logs its token nowhere', async () => {
  await server.owner.api.workspaces.update.mutate({
    workspaceId: server.workspaceId,
    timeZone: 'Europe/Berlin',
  });
  await invite(server.owner, '2099-05-12');
  await jobsDone(server);
  const url = smtp.linkFor(MARA);
  expect(smtp.mails).toMatchObject([
    {
      recipients: [MARA],
      from: { address: 'reports@example.com' },
      replyTo: [{ address: server.owner.email }],
    },
  ]);
  expect(smtp.mails[0]!.text).toMatch(/^Dear Mara Example,[\s\S]+end of 12 May 2099 \(Europe\/Berlin\)/);
  expect(await state()).toMatchObject({
    invitation: { status: 'sent', attempts: 1 },
    link: { expiresAt: '2099-05-12T22:00:00.000Z', firstOpenedAt: null },
  });
  expect(await opens(url)).toBe(true);
  expect((await dumpTables(server.database)) + server.logs.join()).not.toContain(tokenOf(url));
});

it("writes in the recipient's language, and keeps a name out of the envelope", async () => {
  const name = 'Łukasz "Ş" <x@example.com>, <b>山田';
  await server.owner.api.candidates.update.mutate({ candidateId, name, language: 'de' });
  await invite();
  await jobsDone(server);
  expect(smtp.mails).toMatchObject([{ recipients: [MARA], to: [{ name, address: MARA }] }]);
  expect(smtp.mails[0]!.subject).toMatch(/^Ihr Bericht von/);
  expect(smtp.mails[0]!.text).toContain(`Guten Tag ${name},`);
  expect(smtp.mails[0]!.html).toBeUndefined();
});

it.each(['onRecipient', 'onMail'] as const)(
  'keeps the old link while the mail is refused at %s',
  async (step) => {
    const old = await server.owner.api.links.issue.mutate(mara());
    smtp[step] = () => 550;
    await invite();
    await jobsDone(server);
    expect((await state()).invitation).toMatchObject({ status: 'failed', problem: 'rejected', attempts: 1 });
    expect(await opens(old.url)).toBe(true);
    const { items } = await server.owner.api.overview.list.query({ workspaceId: server.workspaceId });
    expect(items[0]!.concerns).toContainEqual({ kind: 'undelivered', count: 1, names: ['Mara Example'] });

    smtp[step] = () => undefined;
    await server.owner.api.invitations.sendAll.mutate({ engagementId, to: 'failed', expiresAt: null });
    await jobsDone(server);
    expect([await opens(old.url), await opens(smtp.linkFor(MARA))]).toEqual([false, true]);
    expect(smtp.mails[0]!.text).toContain('It replaces your earlier link');
  },
);

it("retries a deferred mail, and keeps none of the mail server's words", async () => {
  const answers = [451];
  smtp.onRecipient = () => answers.pop();
  await invite();
  await expect
    .poll(state, { timeout: 30_000 })
    .toMatchObject({ link: null, invitation: { status: 'queued', problem: 'deferred' } });
  await jobsDone(server);
  expect((await state()).invitation).toMatchObject({ status: 'sent', problem: null, attempts: 2 });
  const stored = (await dumpTables(server.database)).split('\n').filter((row) => row.includes(MARA));
  expect(new Set(stored.map((row) => row.split(' ')[0]))).toEqual(new Set(['public."Candidate"']));
  expect(server.logs.join()).not.toContain(MARA);
});

it('invites a whole engagement once, each with their own link', async () => {
  const { api } = server.owner;
  const emails = ['a@example.com', 'b@example.com', 'c@example.com'];
  for (const email of emails) await api.candidates.create.mutate({ engagementId, name: email, email });
  const sendAll = () => api.invitations.sendAll.mutate({ engagementId, to: 'new', expiresAt: null });
  const twice = await Promise.all([sendAll(), sendAll()]);
  expect(twice.map(({ queued }) => queued).sort()).toEqual([0, 3]);
  await api.invitations.send.mutate({
    audience: 'company',
    targetId: engagementId,
    email: 'hr@example.com',
    expiresAt: null,
  });
  await jobsDone(server);

  expect(smtp.mails).toHaveLength(4);
  for (const email of emails) {
    expect(await server.holderOf(smtp.linkFor(email)).api.candidate.report.query()).toMatchObject({
      recipientName: email,
    });
  }
  await server.holderOf(smtp.linkFor('hr@example.com')).api.company.report.query();
  expect((await list()).summary).toMatchObject({
    sent: 4,
    withoutAddress: 1,
    groups: { new: { count: 0 }, all: { count: 4, withLink: 4, withoutRelease: 4 } },
  });
});

describe.each(['onRecipient', 'onMail'] as const)('while the mail server hesitates %s', (step) => {
  /** Whether a link that works went to the first address. */
  async function during(change: (linkId: string) => Promise<unknown>) {
    const { id } = await server.owner.api.links.issue.mutate(mara());
    smtp[step] = async () => {
      smtp[step] = () => undefined;
      await change(id);
      return undefined;
    };
    await invite();
    await jobsDone(server);
    const hasLeft = smtp.mails.some(({ recipients }) => recipients.includes(MARA));
    expect(hasLeft).toBe(step === 'onMail');
    return hasLeft && opens(smtp.linkFor(MARA));
  }

  it('a revoked link stays dead', async () => {
    expect(await during((linkId) => server.owner.api.links.revoke.mutate({ linkId }))).toBe(false);
  });

  it('a link replaced by hand stays the one that works', async () => {
    let url = '';
    expect(
      await during(async (linkId) => ({ url } = await server.owner.api.links.rotate.mutate({ linkId }))),
    ).toBe(false);
    expect(await opens(url)).toBe(true);
  });

  it('a corrected address gets the working link, and the wrong one a dead one', async () => {
    const email = 'right@example.com';
    expect(await during(() => server.owner.api.candidates.update.mutate({ candidateId, email }))).toBe(false);
    expect(await opens(smtp.linkFor(email))).toBe(true);
  });
});

describe('a mail that has left', () => {
  it('holds a working link before the server answers, and is on its way until then', async () => {
    const seen: unknown[] = [];
    smtp.onMail = async () => void seen.push(await opens(smtp.linkFor(MARA)), (await state()).invitation);
    await invite();
    await jobsDone(server);
    expect(seen).toMatchObject([true, { status: 'queued', cause: null }]);
    expect((await state()).invitation).toMatchObject({ status: 'sent', cause: null });
  });

  it('is not repeated when the answer never comes', async () => {
    smtp.onMail = (hangUp) => void hangUp();
    await invite();
    await jobsDone(server);
    expect(smtp.mails).toHaveLength(1);
    expect(await opens(smtp.linkFor(MARA))).toBe(true);
    expect((await state()).invitation).toMatchObject({ status: 'sent', problem: null, cause: 'unconfirmed' });
  });

  it('is not repeated by the attempt that follows a crash', async () => {
    let answer = () => {};
    smtp.onMail = () => new Promise((resolve) => (answer = () => resolve(undefined)));
    await invite();
    await expect.poll(() => smtp.mails.length, { timeout: 30_000 }).toBe(1);
    onTestFinished(() => answer());
    await releaseClaims(server.database);
    await jobsDone(server);
    expect(smtp.mails).toHaveLength(1);
    expect(await opens(smtp.linkFor(MARA))).toBe(true);
    expect((await state()).invitation).toMatchObject({ status: 'sent', cause: 'unconfirmed' });
  });

  it('and is refused does not bring back the link of an address that was corrected meanwhile', async () => {
    await invite();
    await jobsDone(server);
    const old = smtp.linkFor(MARA);
    smtp.onMail = async () => {
      smtp.onMail = () => undefined;
      await server.owner.api.candidates.update.mutate({ candidateId, email: 'right@example.com' });
      return '550 5.1.1 No such user';
    };
    await invite();
    await jobsDone(server);
    expect([await opens(old), await opens(smtp.linkFor('right@example.com'))]).toEqual([false, true]);
  });
});

it.each([
  ['451 4.7.1 Greylisted', { status: 'failed', cause: 'deferred', attempts: 8 }],
  ['554 5.2.0 Over quota', { status: 'sent', cause: null, attempts: 10 }],
])('after nine times %s', async (reply, expected) => {
  const replies = Array(9).fill(reply);
  smtp.onMail = () => replies.pop();
  await invite();
  await expect
    .poll(
      async () => {
        await server.prisma.pendingJob.updateMany({ where: { ticket: null }, data: { notBefore: null } });
        return (await state()).invitation;
      },
      { timeout: 90_000 },
    )
    .toMatchObject(expected);
});

it('tries again with the end that each link was given, or was changed to', async () => {
  const { invitations, links } = server.owner.api;
  const company = { audience: 'company', targetId: engagementId, email: 'hr@example.com' } as const;
  smtp.onMail = () => '554 5.2.252 Send as denied';
  await invite(server.owner, '2099-05-28T10:30:00Z');
  await invitations.send.mutate({ ...company, expiresAt: '2099-01-01' });
  await jobsDone(server);
  expect((await state()).invitation).toMatchObject({ cause: 'sender_refused', replyCode: '554 5.2.252' });
  const { id: linkId } = await server.prisma.link.findFirstOrThrow({ where: { targetId: engagementId } });
  await links.extend.mutate({ linkId, expiresAt: null });

  smtp.onMail = () => undefined;
  await invitations.sendAll.mutate({ engagementId, to: 'failed', expiresAt: '2099-12-31', keepExpiry: true });
  await jobsDone(server);
  expect((await list()).items.map(({ link }) => link?.expiresAt)).toEqual([null, '2099-05-28T10:30:00.000Z']);
  const { text } = smtp.mails.find(({ recipients }) => recipients.includes(MARA))!;
  expect(text).toMatch(/works until 28 May 2099 at \d\d:30 /);
});

it('tells when an address is somebody else’s', async () => {
  const { invitations, candidates, links } = server.owner.api;
  await candidates.update.mutate({ candidateId, email: MARA });
  await candidates.create.mutate({ engagementId, name: 'Jonas Example', email: 'jonas@example.com' });
  await links.issue.mutate({ audience: 'company', targetId: engagementId, contactEmail: MARA });
  const check = (email: string) => invitations.checkAddress.query({ ...mara(), email });
  expect(await check('Jonas@example.com')).toEqual({ otherCandidate: true, company: false });
  expect(await check(MARA)).toEqual({ otherCandidate: false, company: true });
  const { sharingAddress } = (await list()).summary.groups.new;
  expect(sharingAddress).toEqual({ count: 1, names: ['Mara Example'] });
});

describe('a link mailed to a mistyped address', () => {
  const email = 'right@example.com';

  it.each(['candidate', 'company'] as const)('dies even if the %s’s next mail fails', async (audience) => {
    const to = { audience, targetId: audience === 'company' ? engagementId : candidateId, expiresAt: null };
    const { send } = server.owner.api.invitations;
    await send.mutate({ ...to, email: MARA });
    await jobsDone(server);
    const status = async () => (await fetch(smtp.linkFor(MARA))).status;
    expect(await status()).toBe(200);
    smtp.onRecipient = () => 550;
    await send.mutate({ ...to, email });
    await jobsDone(server);
    expect(await status()).toBe(404);

    smtp.onRecipient = () => undefined;
    await send.mutate(to);
    await jobsDone(server);
    expect((await fetch(smtp.linkFor(email))).status).toBe(200);
  });

  it.each([
    [{ email }, false],
    [{ email: null }, false],
    [{ email, keepLink: true }, true],
    [{ name: 'Somebody Else', keepLink: false }, false],
    [{ email: 'MARA@example.com', name: 'Mara Exemplar' }, true],
  ])('after the change %o, opens: %s', async (change, expected) => {
    await invite();
    await jobsDone(server);
    await server.owner.api.candidates.update.mutate({ candidateId, ...change });
    expect(await opens(smtp.linkFor(MARA))).toBe(expected);
  });
});

it('lists a link as unsent until its first mail has gone out', async () => {
  const { links, candidates } = server.owner.api;
  const unsent = async () => [
    (await links.list.query({ subjectType: 'candidate', subjectId: candidateId })).items[0]?.isUnsent,
    (await candidates.list.query({ engagementId })).items[0]?.link?.isUnsent,
  ];
  smtp.onRecipient = () => 550;
  await invite();
  await jobsDone(server);
  expect(await unsent()).toEqual([true, true]);
  smtp.onRecipient = () => undefined;
  await invite();
  await jobsDone(server);
  expect(await unsent()).toEqual([false, false]);
});

describe('before a retry', () => {
  async function problemAfter(user: TestServer['owner'], change: () => Promise<unknown>) {
    smtp.onRecipient = () => 451;
    await invite(user);
    await expect.poll(async () => (await state()).invitation?.problem, { timeout: 30_000 }).toBe('deferred');
    await change();
    smtp.onRecipient = () => undefined;
    await jobsDone(server);
    expect(smtp.mails).toEqual([]);
    return (await state()).invitation;
  }

  it('the sender loses access: nothing is sent', async () => {
    const user = await server.addUser('write', { engagementId });
    const remove = () => server.prisma.permission.deleteMany({ where: { userId: user.id } });
    expect(await problemAfter(user, remove)).toMatchObject({ status: 'failed', problem: 'access_lost' });
  });

  it('a backup is restored: nothing is sent', async () => {
    const restore = () => markJobsRestored(server.database);
    expect(await problemAfter(server.owner, restore)).toMatchObject({
      status: 'failed',
      problem: 'restored',
    });
  });
});

it('refuses a recipient without an address, and an unknown contact', async () => {
  const { send } = server.owner.api.invitations;
  expect(await refusal(send.mutate({ ...mara(), expiresAt: null }))).toMatchObject({ reason: 'no_address' });
  const contact = {
    audience: 'company',
    targetId: engagementId,
    contactName: 'Nobody',
    expiresAt: null,
  } as const;
  expect(await refusal(send.mutate(contact))).toMatchObject({ reason: 'not_found' });
});

it('without SMTP, hands out the text with a link that replaces the last', async () => {
  const plain = await startTestServer();
  onTestFinished(plain.close);
  const { invitations } = plain.owner.api;
  const targetId = (await seedCandidate(plain.owner, plain.workspaceId)).candidateId;
  const input = { audience: 'candidate', targetId, expiresAt: null } as const;
  expect(await refusal(invitations.send.mutate({ ...input, email: MARA }))).toMatchObject({
    reason: 'mail_off',
  });

  const compose = async () =>
    plain.holderOf((await invitations.compose.mutate(input)).text.match(/^http.+$/m)![0]);
  const [first, second] = [await compose(), await compose()];
  expect(await second.api.candidate.report.query()).toMatchObject({ recipientName: 'Mara Example' });
  expect(await refusal(first.api.candidate.report.query())).toMatchObject({ httpStatus: 404 });
});
