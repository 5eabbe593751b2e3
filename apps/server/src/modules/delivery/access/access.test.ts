import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { startTestServer, type TestServer } from '../../../testing/server.ts';
import { CALLS, inputFor } from '../../../testing/walk.ts';
import { mailLostLinks } from './renew-link.ts';

let smtp: Smtp;
let server: TestServer;
let count = 0;

beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'reports@example.com' } });
});
afterAll(() => server.close().then(smtp.stop));
beforeEach(() => {
  smtp.mails.length = 0;
  smtp.onRecipient = () => undefined;
});

const PAST = { expiresAt: new Date(Date.now() - 1000) };
const reason = async (call: Promise<unknown>) => (await refusal(call)).reason;
const pageOf = (token: string, on = server) => on.holderOf(token).api.candidate.page.query();
const settle = (changes: object) =>
  server.owner.api.links.updateSettings.mutate({ workspaceId: server.workspaceId, ...changes });
const mailedCode = () => smtp.mails.at(-1)!.text!.match(/^\d{6}$/m)![0];
const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

/** Mara, with a released document and a link. Each call that she makes comes from another address. */
async function seedHolder(requireCode = true) {
  const { api } = server.owner;
  const ids = await seedCandidate(server.owner, server.workspaceId);
  const email = `mara${++count}@example.com`;
  await api.candidates.update.mutate({ candidateId: ids.candidateId, email });
  const documentId = await seedDocument(server.owner, ids.candidateId);
  await api.documents.release.mutate({ documentId, audience: 'candidate' });
  const link = await api.links.issue.mutate({
    audience: 'candidate',
    targetId: ids.candidateId,
    requireCode,
  });
  const access = () => server.holderOf(link.url).api.access;
  const ask = () => access().requestCode.mutate({}).then(mailedCode);
  const give = (code: string) => access().confirmCode.mutate({ code });
  const confirm = async () => (await give(await ask())).token;
  return { ...ids, email, documentId, linkId: link.id, url: link.url, ask, give, confirm };
}

describe('a link with a code', () => {
  it('shows no name, title or file, and takes no answer, until the mailed code is given once', async () => {
    const { url, email, engagementId, documentId, ask, give } = await seedHolder();
    const file = `/portal/files/candidate/documents/${documentId}`;
    const company = await server.owner.api.links.issue.mutate({
      audience: 'company',
      targetId: engagementId,
      requireCode: true,
    });
    const byLink = CALLS.filter(({ guards }) => guards.some(({ kind }) => kind === 'linkToken'));
    const open = [];
    for (const call of byLink) {
      const { fetch } = server.holderOf(call.name.includes('company') ? company.url : url);
      const input = inputFor(call, { documentId, reportId: documentId, inputs: {} });
      const answer = await (await call.send(fetch, input)).text();
      expect(answer, call.name).not.toMatch(/mara|Team lead|Example Ltd|Report\.pdf/i);
      if (!answer.includes('"code_required"')) open.push(call.name);
    }
    expect(byLink.map(({ name }) => name)).toContain('GET /portal/files/candidate/calendar');
    expect(open.sort()).toEqual(['access.confirmCode', 'access.forgetBrowser', 'access.requestCode']);
    smtp.mails.length = 0;

    const code = await ask();
    expect(smtp.mails).toMatchObject([{ recipients: [email] }]);
    expect(await reason(give(otherThan(code)))).toBe('code_wrong');
    const tries = await Promise.allSettled([give(code), give(`${code.slice(0, 3)} ${code.slice(3)}`)]);
    const tokens = tries.flatMap((one) => (one.status === 'fulfilled' ? one.value.token : []));
    expect(tokens).toHaveLength(1);
    const token = tokens[0]!;
    expect((await pageOf(token)).report.recipientName).toBe('Mara Example');
    const download = await server.holderOf(token).fetch(file);
    expect([download.status, download.headers.get('set-cookie')]).toEqual([200, null]);
    expect(await reason(pageOf(url))).toBe('code_required');
    expect((await refusal(server.holderOf(token).api.company.page.query())).httpStatus).toBe(404);
    expect((await dumpTables(server.database)) + server.logs.join()).not.toContain(token);
  });

  it('takes only its own newest code, which it keeps for ten minutes as a slow hash', async () => {
    const [mara, other] = [await seedHolder(), await seedHolder()];
    const [earlier, code] = [await mara.ask(), await mara.ask()];
    if (earlier !== code) expect(await reason(mara.give(earlier))).toBe('code_wrong');
    const stored = await server.prisma.linkCode.findFirstOrThrow({ where: { linkId: mara.linkId } });
    expect(stored.codeHash).toMatch(/^\$argon2id\$/);
    expect(stored.expiresAt.getTime()).toBeLessThanOrEqual(Date.now() + 10 * 60_000);
    expect(await reason(other.give(code))).toBe('code_wrong');
    await server.prisma.linkCode.updateMany({ where: { linkId: mara.linkId }, data: PAST });
    expect(await reason(mara.give(code))).toBe('code_wrong');
  });

  it('allows five guesses and three mails from all addresses together, and leaves a way in', async () => {
    const { linkId, ask, give, confirm } = await seedHolder();
    const token = await confirm();
    await ask();
    const code = await ask();
    expect(await reason(ask())).toBe('rate_limited');
    expect(smtp.mails).toHaveLength(3);

    const guesses = await Promise.all(Array.from({ length: 8 }, () => reason(give(otherThan(code)))));
    expect(guesses.filter((one) => one === 'code_wrong')).toHaveLength(5);
    const { httpStatus, retryAfterMs } = await refusal(give(code));
    expect(httpStatus).toBe(429);
    expect(retryAfterMs).toBeLessThanOrEqual(15 * 60_000);

    await pageOf(token);
    const { passcode } = await server.owner.api.links.makePasscode.mutate({ linkId });
    await pageOf((await give(passcode)).token);
  });

  it('says so when the mail is refused, and keeps the earlier code', async () => {
    const { ask, give } = await seedHolder();
    const code = await ask();
    smtp.onRecipient = () => 550;
    expect(await reason(ask())).toBe('code_not_sent');
    await give(code);
  });

  it.each(['rotating', 'revoking', 'its time', 'forgetting', 'a new address'] as const)(
    'ends a confirmation by %s',
    async (by) => {
      const { linkId, candidateId, confirm } = await seedHolder();
      const token = await confirm();
      const { links, candidates } = server.owner.api;
      await {
        rotating: () => links.rotate.mutate({ linkId }),
        revoking: () => links.revoke.mutate({ linkId }),
        'its time': () => server.prisma.confirmedBrowser.updateMany({ where: { linkId }, data: PAST }),
        forgetting: () => server.holderOf(token).api.access.forgetBrowser.mutate(),
        'a new address': () =>
          candidates.update.mutate({ candidateId, email: 'new@example.com', keepLink: true }),
      }[by]();
      expect((await refusal(pageOf(token))).httpStatus).toBe(404);
    },
  );

  it("follows the workspace's default for each audience, in new links only", async () => {
    const { api } = server.owner;
    const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
    const company = { audience: 'company', targetId: engagementId } as const;
    const earlier = await api.links.issue.mutate(company);
    await settle({ codeForCompany: true });
    await api.invitations.send.mutate({
      audience: 'candidate',
      targetId: candidateId,
      email: 'c@example.com',
      expiresAt: null,
    });
    const contact = await api.links.issue.mutate({
      ...company,
      contactName: 'Hal',
      contactEmail: 'hal@example.com',
    });
    const unaddressed = await api.links.issue.mutate({ ...company, contactName: 'Ida' });
    await jobsDone(server);
    await settle({ codeForCompany: false });

    await pageOf(smtp.linkFor('c@example.com'));
    await server.holderOf(earlier.url).api.company.page.query();
    await server.holderOf(contact.url).api.access.requestCode.mutate({});
    expect(smtp.mails.at(-1)!.recipients).toEqual(['hal@example.com']);
    expect([contact.passcode, unaddressed.passcode]).toEqual([
      undefined,
      expect.stringMatching(/^[\d ]{14}$/),
    ]);
  });
});

it('tells those who have not seen a release, once, and leaves their link as it is', async () => {
  const { url, email, engagementId, candidateId } = await seedHolder(false);
  const { documents, invitations } = server.owner.api;
  expect(await invitations.notifyAll.mutate({ engagementId })).toEqual({ queued: 0 });
  const documentId = await seedDocument(server.owner, candidateId, 'Feedback.pdf');
  await documents.release.mutate({ documentId, audience: 'candidate' });
  expect(await invitations.notifyAll.mutate({ engagementId })).toEqual({ queued: 1 });
  await jobsDone(server);
  expect(await invitations.notifyAll.mutate({ engagementId })).toEqual({ queued: 0 });
  expect(smtp.mails).toMatchObject([
    { recipients: [email], subject: expect.stringMatching(/^Something new/) },
  ]);
  expect((await pageOf(url)).report.documents).toHaveLength(2);
});

describe('a lost link', () => {
  const mailTo = (email: string) =>
    mailLostLinks(installationOf(server.services, null), server.services, email);

  it('is replaced only where allowed, once a person uses the new one, and still asks for its code', async () => {
    const { url, email } = await seedHolder();
    await mailTo(email);
    expect(smtp.mails).toEqual([]);

    await settle({ allowsLostLink: true });
    const ask = async (address: string) => {
      const response = await server.stranger().fetch('/portal/trpc/access.requestLink', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ email: address }),
      });
      return [response.status, await response.text()];
    };
    expect(await ask('nobody@example.com')).toEqual(await ask(email.toUpperCase()));
    await expect.poll(() => smtp.mails, { timeout: 20_000 }).toMatchObject([{ recipients: [email] }]);
    const renewed = smtp.linkFor(email);
    expect(await reason(pageOf(renewed))).toBe('code_required');
    expect(await reason(pageOf(url))).toBe('code_required');
    await server.holderOf(renewed).api.access.requestCode.mutate({});
    expect((await refusal(pageOf(url))).httpStatus).toBe(404);
  });

  it('ends neither the old link nor the next mail when a scanner loads it', async () => {
    await settle({ allowsLostLink: true });
    const { url, email, linkId } = await seedHolder(false);
    const [scanned, opened] = [
      await mailTo(email).then(() => smtp.linkFor(email)),
      await mailTo(email).then(() => smtp.linkFor(email)),
    ];
    for (const link of [scanned, url, opened]) await pageOf(link);

    await server.holderOf(opened).api.access.seen.mutate({ reportId: null, isEmpty: true });
    await pageOf(opened);
    for (const link of [scanned, url]) expect((await refusal(pageOf(link))).httpStatus).toBe(404);
    expect(await server.prisma.link.findUnique({ where: { id: linkId } })).toMatchObject({
      firstOpenedAt: null,
    });
  });

  it('floods no mailbox, and comes back neither to a corrected address nor after its end', async () => {
    await settle({ allowsLostLink: true });
    const { email, candidateId } = await seedHolder(false);
    for (let asked = 0; asked < 5; asked++) await mailTo(email);
    expect(smtp.mails).toHaveLength(3);
    await server.owner.api.candidates.update.mutate({
      candidateId,
      email: 'right@example.com',
      keepLink: true,
    });
    expect((await refusal(pageOf(smtp.linkFor(email)))).httpStatus).toBe(404);

    await server.prisma.link.updateMany({ where: { candidateId }, data: PAST });
    await mailTo('right@example.com');
    expect(smtp.mails).toHaveLength(3);
  });
});

it('works by passcode without SMTP, and a restore brings back no browser, plain link or consent', async () => {
  const own = await start();
  const { api } = own.owner;
  const { engagementId, candidateId } = await seedCandidate(own.owner, own.workspaceId);
  const coded = await api.links.issue.mutate({
    audience: 'candidate',
    targetId: candidateId,
    requireCode: true,
  });
  const plain = await api.links.issue.mutate({ audience: 'company', targetId: engagementId });
  const { access } = own.holderOf(coded.url).api;
  expect(await reason(access.requestCode.mutate({}))).toBe('code_not_mailable');
  const { token } = await access.confirmCode.mutate({ code: coded.passcode! });
  await api.briefing.save.mutate({ engagementId, asksConsent: true });
  await api.briefing.recordConsent.mutate({ candidateId, isGiven: true });
  const moved = await seedCandidate(own.owner, own.workspaceId);
  const readdress = (email: string) =>
    api.candidates.update.mutate({ candidateId: moved.candidateId, email, keepLink: true });
  await readdress('wrong@example.com');
  const kept = await api.links.issue.mutate({
    audience: 'candidate',
    targetId: moved.candidateId,
    requireCode: true,
  });
  const path = await backUp(own);
  await readdress('right@example.com');
  expect(await reason(pageOf(kept.url, own))).toBe('code_required');
  await api.links.requireCode.mutate({ linkId: plain.id, requireCode: true });
  await own.holderOf(token).api.candidate.withdrawConsent.mutate();

  const { restored } = await restart(own, path);
  for (const ended of [token, kept.url])
    expect((await refusal(pageOf(ended, restored))).httpStatus).toBe(404);
  expect(await reason(restored.holderOf(plain.url).api.company.page.query())).toBe('code_required');
  const subject = { subjectType: 'candidate', subjectId: candidateId } as const;
  expect((await restored.owner.api.briefing.replies.query(subject)).summary.withheld).toBe(1);
}, 240_000);
