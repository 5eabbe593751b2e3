import { startSmtp } from '@postern/testkit/smtp';
import { expect, it, onTestFinished } from 'vitest';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { startTestServer } from '../../../testing/server.ts';

it('mails a first read, once, to those who asked and still have access', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const server = await startTestServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'postern@example.com' } });
  onTestFinished(server.close);
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const [asked, ended, left] = [
    await server.addUser('read'),
    await server.addUser('read'),
    await server.addUser('read'),
  ];
  for (const { api } of [asked, ended, left]) await api.readMails.choose.mutate({ engagementId, isOn: true });
  await ended.api.readMails.choose.mutate({ engagementId, isOn: false });
  await server.prisma.permission.deleteMany({ where: { userId: left.id } });
  expect(await asked.api.readMails.get.query({ engagementId })).toEqual({ isOn: true, canMail: true });

  const documentIds = [
    await seedDocument(owner, candidateId),
    await seedDocument(owner, candidateId, 'More.pdf'),
  ];
  for (const documentId of documentIds) {
    await owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
    await (await owner.fetch(`/admin/files/documents/${documentId}`)).text();
  }
  await jobsDone(server);
  expect(smtp.mails).toEqual([]);

  const { url } = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  for (const documentId of [...documentIds, ...documentIds])
    await (await server.holderOf(url).fetch(`/portal/files/candidate/documents/${documentId}`)).text();
  await jobsDone(server);
  expect(smtp.mails).toMatchObject([
    {
      recipients: [asked.email],
      subject: 'A report has been read: Team lead',
      text: expect.stringContaining('Mara Example'),
    },
  ]);
  expect(smtp.linkFor(asked.email)).toContain(`/engagements/${engagementId}`);
});
