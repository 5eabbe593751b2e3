import { expect, it, vi } from 'vitest';
import type { Scope } from '../../../platform/db/scope.ts';
import * as renderer from '../../../platform/pdf/render-pdf.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedConsensus } from '../../../testing/seed-assessment.ts';
import { useServer } from '../../../testing/use-server.ts';
import { removeCandidateFromReports } from './remove-candidate.ts';
import { ensurePdf } from './report-pdf.ts';
import { seedAgreed, textOf } from './reports.fixture.ts';

const server = useServer();

it('gives each recipient only their own: no evidence, no internal note, no other’s results or PDF', async () => {
  const { api } = server.owner;
  const { engagementId, company, ada, ben } = await seedAgreed(server);
  const onAda = { subjectType: 'candidate', subjectId: ada.id } as const;
  const onEngagement = { subjectType: 'engagement', subjectId: engagementId } as const;
  await api.notes.create.mutate({ ...onAda, body: 'MARK-internal' });
  await api.notes.create.mutate({ ...onEngagement, body: 'MARK-internal' });
  await api.notes.create.mutate({ ...onAda, body: 'MARK-ada', sharedWithCandidate: true });
  await api.notes.create.mutate({ ...onAda, body: 'MARK-company', sharedWithCompany: true });
  await api.notes.create.mutate({ ...onEngagement, body: 'MARK-general', sharedWithCompany: true });
  await api.reports.releaseAll.mutate({ engagementId });
  await jobsDone(server);

  async function found(reader: typeof ada) {
    const all = JSON.stringify(await reader.read()) + (await reader.pdfText());
    return [...new Set(all.match(/MARK-[a-z]+|Summary of (Ada|Ben)/g))].sort();
  }
  expect(await found(ada)).toEqual(['MARK-ada', 'Summary of Ada']);
  expect(await found(ben)).toEqual(['Summary of Ben']);
  expect(await found(company)).toEqual(['MARK-company', 'MARK-general', 'Summary of Ada', 'Summary of Ben']);
  for (const [reader, other] of [
    [ada, ben],
    [ada, company],
    [company, ada],
  ] as const) {
    expect((await reader.fetchPdf((await other.read())!.id)).status).toBe(404);
  }
});

it('takes a note off the page as soon as it is no longer shared', async () => {
  const { api } = server.owner;
  const { ada } = await seedAgreed(server);
  const note = {
    subjectType: 'candidate',
    subjectId: ada.id,
    body: 'MARK',
    sharedWithCandidate: true,
  } as const;
  const { id: noteId } = await api.notes.create.mutate(note);
  await ada.release();
  await api.notes.update.mutate({ noteId, sharedWithCandidate: false });
  expect(JSON.stringify(await ada.read())).not.toContain('MARK');
});

it('takes an unshared or deleted note out of the released PDF, for that reader alone', async () => {
  const { ada, company } = await seedAgreed(server);
  const { notes, reports } = server.owner.api;
  const { id: noteId } = await notes.create.mutate({
    subjectType: 'candidate',
    subjectId: ada.id,
    body: 'Shared by mistake',
    sharedWithCandidate: true,
    sharedWithCompany: true,
  });
  await ada.release();
  await company.release();
  expect(await ada.pdfText()).toContain('Shared by mistake');

  await notes.update.mutate({ noteId, sharedWithCandidate: false });
  expect(await ada.pdfText()).not.toContain('Shared by mistake');
  expect(await reports.ofCandidate.query({ candidateId: ada.id })).toMatchObject({ isDue: false });
  expect(await company.pdfText()).toContain('Shared by mistake');

  await notes.delete.mutate({ noteId });
  const text = await company.pdfText();
  expect(text).toContain('Summary of Ada');
  expect(text).not.toContain('Shared by mistake');
});

it('takes a deleted candidate out of every version of the company’s report, and leaves no file behind', async () => {
  const { engagementId, company, ada, ben } = await seedAgreed(server);
  await company.release();
  await seedConsensus(server.owner, ben.id, [3, 3, 3]);
  await company.release();
  await ada.release();
  const before = await server.prisma.report.findMany({ where: { engagementId } });
  await server.owner.api.candidates.delete.mutate({ candidateId: ada.id });

  expect(
    await server.prisma.storedFile.count({ where: { id: { in: before.map(({ fileId }) => fileId!) } } }),
  ).toBe(0);
  const after = await server.prisma.report.findMany({ where: { engagementId } });
  expect(after).toHaveLength(2);
  expect(JSON.stringify(after)).not.toContain('Ada');
  const render = vi.spyOn(renderer, 'renderPdf');
  await Promise.all([company.pdfText(), company.pdfText(), company.pdfText()]);
  expect(render).toHaveBeenCalledTimes(1);
  for (const { id } of after) {
    const text = await textOf(await server.owner.fetch(`/admin/files/reports/${id}`));
    expect(text).toContain('Ben Sample');
    expect(text).not.toContain('Ada');
  }
});

it('throws away a PDF that was being set while a candidate was taken out', async () => {
  const { engagementId, company, ada } = await seedAgreed(server);
  await company.release();
  const { id } = (await company.read())!;
  await server.prisma.report.update({ where: { id }, data: { fileId: null } });
  // The PDF is finished when its transaction begins, so the candidate goes just before that.
  const overtaken: Scope = {
    ...server.scope,
    async transact(work) {
      await removeCandidateFromReports(server.scope, { engagementId, candidateId: ada.id });
      return server.scope.transact(work);
    },
  };
  await ensurePdf(overtaken, id);
  expect(await company.pdfText()).not.toContain('Ada');
});
