import { lacks } from '@postern/testkit/programs';
import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Link } from '../../../generated/prisma/client.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { seedDocument } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';
import { markOpened } from '../links/mark-opened.ts';
import { addLinkRead } from '../reads/add-link-read.ts';
import { findReleasedReport } from '../reports/released-reports.ts';
import { seedAgreed, textOf } from '../reports/reports.fixture.ts';
import { readReport } from './read-report.ts';

const server = useServer();
const linkOf = (targetId: string) => server.prisma.link.findFirstOrThrow({ where: { targetId } });
const addRead = (link: Link, kind: 'load' | 'view') =>
  addLinkRead(server.scope, {
    link: { ...link, confirmed: false, isRenewal: false, readerName: '' },
    reading: { kind, item: 'page', engagementId: link.engagementId, candidateId: link.candidateId },
  });

it('gives readers who share their statements each their own report and documents', async () => {
  const { ada, ben, company } = await seedAgreed(server);
  await ada.release();
  await company.release();
  const documentId = await seedDocument(server.owner, ben.id);
  await server.owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
  const links = await Promise.all([ada, ben, company, ada].map(({ id }) => linkOf(id)));

  const query = vi.spyOn(server.database, 'query');
  onTestFinished(() => query.mockRestore());
  const pages = await Promise.all(links.map((link) => readReport(server.scope, link)));
  expect(
    pages.map(({ recipientName, documents, assessment }) => [
      recipientName,
      documents.length,
      assessment?.snapshot.candidates.length,
    ]),
  ).toEqual([
    ['Ada Example', 0, 1],
    ['Ben Sample', 1, undefined],
    ['Example Ltd', 0, 2],
    ['Ada Example', 0, 1],
  ]);
  expect(query.mock.calls.filter(([text]) => text.startsWith('WITH asked'))).toHaveLength(
    new Set(query.mock.calls.map(([text]) => text).filter((text) => text.startsWith('WITH asked'))).size,
  );
});

it('finds nothing of another workspace, even in the same statement', async () => {
  const { engagementId, ada } = await seedAgreed(server);
  await ada.release();
  const foreign = installationOf(server.services, null).within((await server.addWorkspace()).workspaceId);
  const reader = { engagementId, candidateId: ada.id };
  expect(
    await Promise.all([foreign, server.scope].map((scope) => findReleasedReport(scope, reader))),
  ).toEqual([null, expect.objectContaining({ targetId: ada.id })]);
  await expect(readReport(foreign, reader)).rejects.toMatchObject({ failure: { reason: 'not_found' } });
});

it.skipIf(lacks('postgres'))('lets a held link keep only its own first reader waiting', async () => {
  const { ada, ben } = await seedAgreed(server);
  const [held, free] = [await linkOf(ada.id), await linkOf(ben.id)];
  const [waiting] = await server.scope.transact(async (scope) => {
    await scope.lock('Link', { id: held.id });
    const marks = [held, free].map((link) =>
      Promise.all([markOpened(server.scope, link), addRead(link, 'view')]),
    );
    await marks[1];
    return marks;
  });
  await waiting;
  expect((await linkOf(ada.id)).firstOpenedAt).toEqual(expect.any(Date));
  expect(await server.prisma.read.count({ where: { linkId: { in: [held.id, free.id] } } })).toBe(2);
});

it('records a crowd’s first reads in one transaction, each once and for its own link', async () => {
  const { engagementId, ada, ben } = await seedAgreed(server);
  const [ofAda, ofBen] = [await linkOf(ada.id), await linkOf(ben.id)];
  const transactions = vi.spyOn(server.database.prisma, '$transaction');
  await Promise.all([ofAda, ofBen].map((link) => addRead(link, 'load')));
  expect(transactions).toHaveBeenCalledOnce();
  transactions.mockRestore();

  await Promise.all([addRead(ofAda, 'view'), addRead(ofAda, 'view'), addRead(ofBen, 'load')]);
  expect(
    await server.prisma.read.findMany({ where: { engagementId, userId: null }, orderBy: { kind: 'asc' } }),
  ).toMatchObject([
    { linkId: ofBen.id, candidateId: ben.id, kind: 'load' },
    { linkId: ofAda.id, candidateId: ada.id, kind: 'view' },
  ]);
  const where = { action: 'link.read', targetId: { in: [ofAda.id, ofBen.id] } };
  expect(await server.prisma.auditEntry.findMany({ where })).toMatchObject([{ targetId: ofAda.id }]);
});

it('sets a PDF once for three downloads after an erasure', async () => {
  const { ben, company } = await seedAgreed(server);
  await company.release();
  const { id } = (await company.read())!;
  await server.owner.api.candidates.delete.mutate({ candidateId: ben.id });
  const render = vi.spyOn(Piscina.prototype, 'run');
  for (const response of await Promise.all([id, id, id].map(company.fetchPdf))) {
    expect(await textOf(response)).toMatch(/^(?!.*Ben).*Summary of Ada/s);
  }
  expect(render).toHaveBeenCalledOnce();
});
