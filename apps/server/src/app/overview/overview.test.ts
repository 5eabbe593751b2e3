import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { seedAgreed } from '../../modules/delivery/reports/reports.fixture.ts';
import { jobsDone } from '../../testing/jobs.ts';
import { PDF_BYTES, seedCandidate, seedDocument, uploadPath } from '../../testing/seed.ts';
import { seedConsensus, seedPlan, seedRatings } from '../../testing/seed-assessment.ts';
import { useServer } from '../../testing/use-server.ts';

const server = useServer();
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);

async function concernsOf(engagementId: string) {
  const { items } = await server.owner.api.overview.list.query({ workspaceId: server.workspaceId });
  const concerns = items.find(({ id }) => id === engagementId)?.concerns ?? [];
  return Object.fromEntries(concerns.map(({ kind, count, names }) => [kind, names.length ? names : count]));
}

it('names the next step of an engagement, from the first rating to the opened link', async () => {
  const { owner } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, server.workspaceId);
  expect(await concernsOf(engagementId)).toEqual({});
  await seedPlan(owner, engagementId);
  expect(await concernsOf(engagementId)).toEqual({ missing_ratings: 1 });
  await seedRatings(owner, candidateId);
  expect(await concernsOf(engagementId)).toEqual({ awaiting_consensus: 1 });
  await seedConsensus(owner, candidateId);
  expect(await concernsOf(engagementId)).toEqual({ unreleased_reports: 2 });
  await owner.api.reports.releaseAll.mutate({ engagementId });
  await jobsDone(server);
  expect(await concernsOf(engagementId)).toEqual({ not_invited: ['Example Ltd', 'Mara Example'] });

  const own = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  const contact = await owner.api.links.issue.mutate({
    audience: 'company',
    targetId: engagementId,
    contactName: 'Ines',
  });
  expect(await concernsOf(engagementId)).toEqual({ unopened_links: ['Ines', 'Mara Example'] });
  await server.holderOf(own.url).api.candidate.report.query();
  await server.holderOf(contact.url).api.company.report.query();
  expect(await concernsOf(engagementId)).toEqual({});

  await owner.api.reports.withdraw.mutate({ audience: 'company', targetId: engagementId });
  await owner.api.reports.withdraw.mutate({ audience: 'candidate', targetId: candidateId });
  expect(await concernsOf(engagementId)).toEqual({});
});

it('names uploaded documents until they are released', async () => {
  const { owner } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, server.workspaceId);
  const documentId = await seedDocument(owner, candidateId);
  await owner.upload(uploadPath(engagementId, 'engagement'), 'Summary.pdf', PDF_BYTES);
  const forCompany = { unreleased_company_documents: [expect.stringContaining('Summary')] };
  expect(await concernsOf(engagementId)).toEqual({
    ...forCompany,
    unreleased_candidate_documents: ['Mara Example'],
  });
  await owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
  expect(await concernsOf(engagementId)).toEqual({ ...forCompany, not_invited: ['Mara Example'] });
});

it('counts two candidates of one name as two, however many documents each has', async () => {
  const { owner } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, server.workspaceId);
  const namesake = await owner.api.candidates.create.mutate({ engagementId, name: 'Mara Example' });
  for (const id of [candidateId, candidateId, namesake.id]) await seedDocument(owner, id);
  expect(await concernsOf(engagementId)).toEqual({
    unreleased_candidate_documents: ['Mara Example', 'Mara Example'],
  });
});

it.each([
  [8, false, { unopened_links: ['Mara Example'] }],
  [6, false, { unopened_links: ['Mara Example'], expiring_links: ['Mara Example'] }],
  [6, true, { expiring_links: ['Mara Example'] }],
  [-1, false, { expired_unopened: ['Mara Example'] }],
  [-1, true, {}],
])('a link that ends in %i days, opened: %s', async (days, opened, expected) => {
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const { id } = await server.owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  const data = { expiresAt: inDays(days), firstOpenedAt: opened ? inDays(-2) : null };
  await server.prisma.link.update({ where: { id }, data });
  expect(await concernsOf(engagementId)).toEqual(expected);
});

it('shows only open engagements that the user may read', async () => {
  const { workspaceId, admin } = await server.addWorkspace();
  const [shared, other] = [await seedCandidate(admin, workspaceId), await seedCandidate(admin, workspaceId)];
  for (const { engagementId } of [shared, other]) await seedPlan(admin, engagementId);
  const seenBy = async ({ api }: typeof admin) =>
    (await api.overview.list.query({ workspaceId })).items.map(({ id }) => id);

  expect(await seenBy(admin)).toEqual([other.engagementId, shared.engagementId]);
  expect(
    await seenBy(await server.addUser('read', { workspaceId, engagementId: shared.engagementId })),
  ).toEqual([shared.engagementId]);
  expect(await seenBy(await server.addUser('write', { workspaceId, ...shared }))).toEqual([]);
  await admin.api.engagements.setClosed.mutate({ engagementId: other.engagementId, closed: true });
  expect(await seenBy(admin)).toEqual([shared.engagementId]);
});

async function reportConcern(engagementId: string) {
  const { items } = await server.owner.api.overview.list.query({ workspaceId: server.workspaceId });
  const concern = items
    .find(({ id }) => id === engagementId)
    ?.concerns.find(({ kind }) => kind === 'unreleased_reports');
  return [concern?.count ?? 0, concern?.correctionCount ?? 0];
}

it('tells waiting corrections from unreleased reports, whatever made them due', async () => {
  const { owner, prisma, workspaceId } = server;
  const { engagementId, ada, company } = await seedAgreed(server);
  await ada.release();
  await company.release();
  expect(await reportConcern(engagementId)).toEqual([1, 0]);
  await owner.api.candidates.update.mutate({ candidateId: ada.id, name: 'Ada Renamed' });
  expect(await reportConcern(engagementId)).toEqual([3, 2]);
  await owner.api.candidates.update.mutate({ candidateId: ada.id, name: 'Ada Example' });
  expect(await reportConcern(engagementId)).toEqual([1, 0]);

  const { name } = await prisma.workspace.findUniqueOrThrow({ where: { id: workspaceId } });
  await prisma.workspace.update({ where: { id: workspaceId }, data: { name: 'Renamed firm' } });
  expect(await reportConcern(engagementId)).toEqual([3, 2]);
  await prisma.workspace.update({ where: { id: workspaceId }, data: { name } });
  await owner.api.notes.create.mutate({
    subjectType: 'candidate',
    subjectId: ada.id,
    body: 'Hi',
    sharedWithCandidate: true,
  });
  expect(await reportConcern(engagementId)).toEqual([2, 1]);
});

it('counts an engagement again only once it has changed', async () => {
  const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
  await seedPlan(server.owner, engagementId);
  const assessors = [
    await server.addUser('write', { engagementId }),
    await server.addUser('write', { engagementId }),
  ];
  expect(await concernsOf(engagementId)).toEqual({ missing_ratings: 2 });
  const query = vi.spyOn(server.database, 'query');
  onTestFinished(() => query.mockRestore());
  await concernsOf(engagementId);
  expect(
    query.mock.calls.filter(([text]) => text.startsWith('WITH asked')).map(([, , name]) => name),
  ).toEqual(['revision']);

  await server.owner.api.candidates.create.mutate({ engagementId, name: 'Ben Sample' });
  expect(await concernsOf(engagementId)).toEqual({ missing_ratings: 4 });
  await server.prisma.user.update({ where: { id: assessors[0]!.id }, data: { disabledAt: new Date() } });
  expect(await concernsOf(engagementId)).toEqual({ missing_ratings: 2 });
  expect(await server.prisma.revision.count({ where: { engagementId } })).toBe(1);
});

it('notices a link that ends while nothing else changes', async () => {
  const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
  const { id } = await server.owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  const expiresAt = new Date(Date.now() + 1000);
  await server.prisma.link.update({ where: { id }, data: { expiresAt } });
  await concernsOf(engagementId);
  await sleep(expiresAt.getTime() - Date.now() + 10);
  expect(await concernsOf(engagementId)).toEqual({ expired_unopened: ['Mara Example'] });
});
