import { expect, it } from 'vitest';
import { workspaceOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { PLAN_INPUT, seedConsensus } from '../../../testing/seed-assessment.ts';
import { seedCrowd } from '../../../testing/seed-crowd.ts';
import { useServer } from '../../../testing/use-server.ts';
import { BATCH_SIZE } from './batches.ts';
import { releaseAllReports } from './release-reports.ts';
import { seedAgreed } from './reports.fixture.ts';
import { withdrawReport } from './withdraw-report.ts';

const server = useServer();
const reports = () => server.owner.api.reports;
const QUEUED = { company: false, acceptOmissions: true, inBackground: true };

it('releases only what was confirmed', async () => {
  const { engagementId, ada, ben, company } = await seedAgreed(server);
  const late = await server.owner.api.candidates.create.mutate({ engagementId, name: 'Cleo Late' });
  const { candidates, confirmation } = await reports().due.query({ engagementId });
  expect(candidates.map(({ name }) => name)).toEqual(['Ada Example', 'Ben Sample']);
  await seedConsensus(server.owner, late.id);
  await seedConsensus(server.owner, ben.id, [1, 1, 1]);

  expect(await reports().releaseAll.mutate({ engagementId, confirmation })).toEqual({ count: 1 });
  await jobsDone(server);
  expect([await ada.read(), await ben.read(), await company.read()]).toEqual([expect.anything(), null, null]);
  expect(await reports().ofEngagement.query({ engagementId })).toMatchObject({ dueCount: 2 });
});

it('works through more than one batch in the background, and counts what is on its way', async () => {
  const { engagementId } = await seedAgreed(server);
  await seedCrowd(server.database, engagementId, BATCH_SIZE);
  const count = BATCH_SIZE + 2;
  expect(await reports().releaseAll.mutate({ engagementId, company: false, inBackground: true })).toEqual({
    count,
  });
  expect((await reports().progress.query({ engagementId })).pendingCount).toBeGreaterThan(0);
  await jobsDone(server);
  expect(await reports().progress.query({ engagementId })).toEqual({ pendingCount: 0 });
  expect(await server.prisma.report.count({ where: { engagementId, status: 'released' } })).toBe(count);
});

it('leaves out a queued report that is withdrawn or changed before its turn', async () => {
  const { engagementId, ada, ben } = await seedAgreed(server);
  await workspaceOf(server.services, server.workspaceId, server.owner.id).transact(async (scope) => {
    expect(await releaseAllReports(scope, { engagementId, ...QUEUED })).toEqual({ count: 2 });
    await withdrawReport(scope, { engagementId, candidateId: ada.id });
    await scope.db.candidate.update({ where: { id: ben.id }, data: { name: 'Ben Unconfirmed' } });
  });
  await jobsDone(server);
  expect(await server.prisma.report.count({ where: { engagementId } })).toBe(0);
  expect(await reports().ofEngagement.query({ engagementId })).toMatchObject({
    dueCount: 2,
    renderingCount: 0,
  });
});

it('gives the queue up when its user has lost access', async () => {
  const { engagementId } = await seedAgreed(server);
  const scope = workspaceOf(server.services, server.workspaceId, (await server.addUser(null)).id);
  await releaseAllReports(scope, { engagementId, ...QUEUED });
  await jobsDone(server);
  expect(await reports().ofEngagement.query({ engagementId })).toMatchObject({
    dueCount: 2,
    renderingCount: 0,
  });
});

it('names those whom a correction would drop from the company’s report', async () => {
  const { engagementId, ada, company } = await seedAgreed(server);
  await company.release();
  const plan = (await server.owner.api.plan.get.query({ engagementId }))!;
  const kept = plan.competencies.map((part, at) => ({ ...PLAN_INPUT.competencies[at]!, ...part }));
  const competencies = [...kept, { name: 'Planning', ratedIn: [0] }];
  await server.owner.api.plan.save.mutate({ ...plan, engagementId, competencies });
  await seedConsensus(server.owner, ada.id, [4, 3, 3, 2]);
  expect((await reports().effects.query(company.ref)).leaving).toEqual(['Ben Sample']);
});

it('hides the notes that a withdrawal names, from that recipient only', async () => {
  const { ada, ben, company } = await seedAgreed(server);
  const { notes } = server.owner.api;
  const share = (subjectId: string, body: string) =>
    notes.create.mutate({
      subjectType: 'candidate',
      subjectId,
      body,
      sharedWithCandidate: true,
      sharedWithCompany: true,
    });
  const [own, others] = [await share(ada.id, 'For Ada'), await share(ben.id, 'For Ben')];
  await ada.release();
  expect((await reports().effects.query(ada.ref)).sharedNotes).toEqual([{ id: own.id, excerpt: 'For Ada' }]);
  await reports().withdraw.mutate({ ...ada.ref, hideNoteIds: [own.id, others.id] });
  expect((await ada.holder.api.candidate.notes.query()).items).toHaveLength(0);
  expect((await ben.holder.api.candidate.notes.query()).items).toHaveLength(1);
  expect((await company.holder.api.company.notes.query()).items).toHaveLength(2);
  expect(await refusal(notes.update.mutate({ noteId: own.id, version: 1, body: 'x' }))).toMatchObject({
    httpStatus: 409,
  });
});
