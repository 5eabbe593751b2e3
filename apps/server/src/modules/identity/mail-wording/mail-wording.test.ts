import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { startTestServer, type TestServer } from '../../../testing/server.ts';

let smtp: Smtp;
let server: TestServer;

beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'reports@example.com' } });
});
afterAll(() => server.close().then(smtp.stop));

it('sends the firm’s words in the recipient’s language, and takes no name for markup or a placeholder', async () => {
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const name = '<b>{company}</b> $& Muster';
  const german = await owner.api.candidates.create.mutate({ engagementId, name, language: 'de' });
  await owner.api.mailWording.save.mutate({
    workspaceId,
    kind: 'candidate',
    language: 'de',
    subject: 'Rückmeldung für {name}',
    greeting: 'Hallo {name}!',
    opening: '<i>Danke</i> für den Tag bei {company}.\n\nHier entlang:',
  });
  for (const targetId of [german.id, candidateId]) {
    await owner.api.invitations.send.mutate({
      audience: 'candidate',
      targetId,
      email: `${targetId}@example.com`,
      expiresAt: null,
    });
    await jobsDone(server);
  }

  const [worded, standard] = smtp.mails;
  expect(worded!.subject).toBe(`Rückmeldung für ${name}`);
  expect(worded!.text).toContain(
    `Hallo ${name}!\n\n<i>Danke</i> für den Tag bei Example Ltd.\n\nHier entlang:\n\nhttp`,
  );
  expect(worded!.text).toMatch(/Bitte geben Sie ihn daher nicht weiter.*Mit freundlichen Grüßen/s);
  expect(worded!.html).toBeFalsy();
  expect(standard!.text).toContain('Dear Mara Example,\n\nThank you for taking part');
});

it('words the assessor’s invitation, and greets plainly where no name is known', async () => {
  const { owner, workspaceId } = server;
  const { engagementId } = await seedCandidate(owner, workspaceId);
  const words = { greeting: 'Hi {name}!', opening: 'Join us for {title}:' };
  for (const kind of ['assessor', 'company'] as const) {
    await owner.api.mailWording.save.mutate({ workspaceId, kind, language: 'en', ...words });
  }
  const company = { audience: 'company', targetId: engagementId, expiresAt: null } as const;
  expect((await owner.api.invitations.compose.mutate(company)).text).toMatch(
    /^Hello,\n\nJoin us for Team lead:/,
  );

  const until = new Date(Date.now() + 86_400_000).toISOString();
  await owner.api.assessors.invite.mutate({
    engagementId,
    email: 'ida@example.com',
    name: 'Ida',
    until,
    byMail: true,
  });
  await jobsDone(server);
  expect(smtp.mails.at(-1)!.text).toMatch(/^Hi Ida!\n\nJoin us for Team lead:\n\nhttp/);
});

it('refuses bad wording, an old version and a writer, and returns to the standard', async () => {
  const { owner, workspaceId } = server;
  const mail = { workspaceId, kind: 'briefing', language: 'en' } as const;
  const { save, list } = owner.api.mailWording;
  const read = async () =>
    (await list.query(mail)).find((one) => one.kind === mail.kind && one.language === 'en');

  await save.mutate({ ...mail, version: 0, subject: 'See you soon' });
  expect(await refusal(save.mutate({ ...mail, version: 0, subject: 'Other' }))).toMatchObject({
    reason: 'stale_version',
  });
  for (const subject of ['For {nmae}', 'Two\r\nlines']) {
    expect(await refusal(save.mutate({ ...mail, subject }))).toMatchObject({ reason: 'invalid_input' });
  }
  const writer = await server.addUser('write');
  expect(await refusal(writer.api.mailWording.save.mutate({ ...mail, subject: 'Mine' }))).toMatchObject({
    reason: 'forbidden',
  });
  expect(await read()).toMatchObject({ subject: 'See you soon', isStandard: false });

  await save.mutate({ ...mail, subject: '' });
  expect(await read()).toMatchObject({ subject: 'Your invitation from {firm}', isStandard: true });
});
