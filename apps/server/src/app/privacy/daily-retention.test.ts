import { expect, it, vi } from 'vitest';
import { seedCandidate, seedDocument } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';
import { DAY_MS } from './retention.ts';

// The server looks for its daily jobs once a minute. Only that wait is shortened.
vi.mock('../../platform/jobs/repeat.ts', async (original) => {
  const { repeat } = await original<typeof import('../../platform/jobs/repeat.ts')>();
  const hurried: typeof repeat = (work, rhythm) =>
    repeat(work, { ...rhythm, everyMs: rhythm.everyMs === 60_000 ? 200 : rhythm.everyMs });
  return { repeat: hurried };
});

const server = useServer();
const WAIT = { timeout: 30_000 };

it('erases by itself in a running server, on the day after a run that found nothing due', async () => {
  const { owner, workspaceId, prisma } = server;
  const [due, open] = [await seedCandidate(owner, workspaceId), await seedCandidate(owner, workspaceId)];
  const documentId = await seedDocument(owner, due.candidateId);
  const link = await owner.api.links.issue.mutate({ audience: 'candidate', targetId: due.candidateId });
  await owner.api.privacy.updateSettings.mutate({ workspaceId, retentionDays: 90 });
  await owner.api.engagements.setClosed.mutate({ engagementId: due.engagementId, closed: true });

  const job = { name: 'retention', workspaceId };
  const hoursToNextRun = async () => {
    const next = await prisma.pendingJob.findFirst({ where: job });
    return next && Math.round((next.dueAt.getTime() - Date.now()) / 3_600_000);
  };
  const reportStatus = async () =>
    (await server.holderOf(link.url).fetch('/portal/trpc/candidate.report')).status;
  await expect.poll(hoursToNextRun, WAIT).toBe(24);
  expect(await reportStatus()).toBe(200);

  // The database keeps the queue's time, so the dates move back in place of the clock moving on.
  const past = new Date(Date.now() - 91 * DAY_MS);
  await prisma.privacySettings.updateMany({ data: { retentionChangedAt: past } });
  await prisma.candidate.updateMany({ data: { createdAt: past } });
  await prisma.engagement.update({ where: { id: due.engagementId }, data: { closedAt: past } });
  await prisma.pendingJob.updateMany({ where: job, data: { dueAt: new Date(Date.now() - 1000) } });
  await expect.poll(hoursToNextRun, WAIT).toBe(24);

  const left = await prisma.candidate.findMany({ where: { workspaceId } });
  expect(left.map(({ id }) => id)).toEqual([open.candidateId]);
  expect(await prisma.document.count({ where: { id: documentId } })).toBe(0);
  expect(await prisma.storedFile.count({ where: { workspaceId } })).toBe(0);
  expect(await reportStatus()).toBe(404);
});
