import { expect, it } from 'vitest';
import { purgeStale } from '../../../app/privacy/purge.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';
import { seedAgreed } from '../reports/reports.fixture.ts';

const server = useServer();

async function logOf(subjectType: 'candidate' | 'engagement', subjectId: string, by: 'recipients' | 'staff') {
  return (await server.owner.api.reads.list.query({ subjectType, subjectId, by })).items;
}

it('counts as opened only what a person saw after something was released', async () => {
  const { api } = server.owner;
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const { id: linkId, url } = await api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  const holder = server.holderOf(url).api;
  async function state() {
    const { firstOpenedAt } = await server.prisma.link.findUniqueOrThrow({ where: { id: linkId } });
    const { items } = await api.links.reads.query({ linkId });
    return { isOpened: firstOpenedAt !== null, kinds: items.map(({ kind }) => kind) };
  }

  await holder.candidate.page.query();
  await holder.candidate.report.query();
  await holder.access.seen.mutate({ reportId: null });
  expect(await state()).toEqual({ isOpened: false, kinds: [] });

  const documentId = await seedDocument(server.owner, candidateId);
  await api.documents.release.mutate({ documentId, audience: 'candidate' });
  await holder.candidate.page.query();
  expect(await state()).toEqual({ isOpened: false, kinds: ['load'] });

  await holder.access.seen.mutate({ reportId: null });
  await holder.access.seen.mutate({ reportId: null });
  await holder.candidate.page.query();
  expect(await state()).toEqual({ isOpened: true, kinds: ['view'] });
});

it('says which link read which version, on the pages of all whom it showed, and outlives the link', async () => {
  const { api } = server.owner;
  const { engagementId, company, ada, ben } = await seedAgreed(server);
  await company.release();
  await ada.release();
  await ada.pdfText();
  const contact = await api.links.issue.mutate({
    ...company.ref,
    contactName: 'Hal Contact',
    requireCode: true,
  });
  const { token } = await server
    .holderOf(contact.url)
    .api.access.confirmCode.mutate({ code: contact.passcode! });
  await server.holderOf(token).api.company.report.query();
  await api.links.revoke.mutate({ linkId: contact.id });
  expect((await ben.fetchPdf((await ada.read())!.id)).status).toBe(404);

  const byHal = { kind: 'view', readerName: 'Hal Contact', reportVersion: 1, confirmed: true };
  const byAda = { readerName: 'Ada Example', item: 'report', reportVersion: 1, confirmed: false };
  const all = [byHal, { ...byAda, kind: 'download' }, { ...byAda, kind: 'view' }];
  expect(await logOf('engagement', engagementId, 'recipients')).toMatchObject(all);
  expect(await logOf('candidate', ada.id, 'recipients')).toMatchObject(all);
  expect(await logOf('candidate', ben.id, 'recipients')).toMatchObject([byHal]);
  expect(JSON.stringify(await server.prisma.read.findMany())).not.toMatch(/198\.18\.|127\.0\./);

  const exported = await (await server.owner.fetch(`/admin/files/candidate-data/${ben.id}`)).text();
  expect(JSON.parse(exported).reads).toContainEqual(
    expect.objectContaining({ by: 'company', confirmed: true }),
  );
  expect(exported).not.toContain('Hal Contact');
  await api.privacy.eraseCandidate.mutate({ candidateId: ada.id, confirmName: 'Ada Example' });
  expect(await logOf('engagement', engagementId, 'recipients')).toMatchObject([byHal]);

  await server.prisma.read.updateMany({ where: { engagementId }, data: { at: new Date('2020-01-01') } });
  await purgeStale(installationOf(server.services, null), new Date());
  expect(await server.prisma.read.count({ where: { engagementId } })).toBe(0);
});

it("records staff's views of results and files, and none that was refused", async () => {
  const { engagementId, ada } = await seedAgreed(server);
  const documentId = await seedDocument(server.owner, ada.id);
  const reader = await server.addUser('read', {}, 'Rita Reader');
  const outsider = await server.addUser(null, {}, 'Otto Outsider');
  await reader.api.consensus.get.query({ candidateId: ada.id });
  await reader.api.washUp.get.query({ engagementId });
  await reader.fetch(`/admin/files/documents/${documentId}`);
  await refusal(outsider.api.consensus.get.query({ candidateId: ada.id }));

  const log = await logOf('candidate', ada.id, 'staff');
  expect(log.filter(({ readerName }) => /Rita|Otto/.test(readerName))).toMatchObject([
    { readerName: 'Rita Reader', kind: 'download', documentId },
    { readerName: 'Rita Reader', item: 'results', candidateName: null },
    { readerName: 'Rita Reader', item: 'results', candidateName: 'Ada Example' },
  ]);
});
