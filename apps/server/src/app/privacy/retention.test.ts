import { expect, it } from 'vitest';
import { findEvent } from '../../platform/audit/events.ts';
import { installationOf, workspaceOf } from '../../platform/unbound.ts';
import { refusal } from '../../testing/clients.ts';
import { seedCandidate } from '../../testing/seed.ts';
import { useServer } from '../../testing/use-server.ts';
import { eraseDue } from './erase-due.ts';
import { purgeStale } from './purge.ts';
import { DAY_MS } from './retention.ts';

const server = useServer();
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);

/** A workspace that has long kept candidates for 90 days, with an engagement that closed so many days ago. */
async function closedSince(days: number | null) {
  const { workspaceId, admin } = await server.addWorkspace();
  const ids = await seedCandidate(admin, workspaceId);
  const { prisma } = server;
  const where = { workspaceId };
  await prisma.privacySettings.create({
    data: { workspaceId, retentionDays: 90, retentionChangedAt: inDays(-400) },
  });
  await prisma.candidate.updateMany({ where, data: { createdAt: inDays(-400) } });
  await prisma.engagement.updateMany({ where, data: { closedAt: days === null ? null : inDays(-days) } });
  const scope = workspaceOf(server.services, workspaceId, null);
  const leftIn = async (later: number) => {
    await eraseDue(scope, inDays(later));
    return prisma.candidate.count({ where });
  };
  return { ...ids, workspaceId, api: admin.api, scope, leftIn };
}

it('announces an erasure, and carries it out when the period is over', async () => {
  const { api, workspaceId, engagementId, candidateId, leftIn } = await closedSince(80);
  expect(await api.privacy.dueSoon.query({ workspaceId })).toMatchObject({ candidateCount: 1 });
  const { items } = await api.privacy.retention.query({ workspaceId });
  expect(items).toMatchObject([{ id: engagementId, candidateCount: 1, isHeld: false }]);
  expect((Date.parse(items[0]!.dueAt!) - Date.now()) / DAY_MS).toBeCloseTo(10, 1);

  expect(await leftIn(9.9)).toBe(1);
  expect(await leftIn(10.1)).toBe(0);
  expect(await api.privacy.dueSoon.query({ workspaceId })).toBeNull();
  expect((await api.audit.list.query({ workspaceId, limit: 2 })).items).toMatchObject([
    { action: 'engagement.retention_ended', actorId: null, details: { candidates: 1 } },
    { action: 'candidate.erased', targetId: candidateId },
  ]);
});

it('erases nobody in an open engagement, or without a period', async () => {
  expect(await (await closedSince(null)).leftIn(5000)).toBe(1);
  const { api, workspaceId, leftIn } = await closedSince(300);
  await api.privacy.updateSettings.mutate({ workspaceId, retentionDays: null });
  expect(await leftIn(5000)).toBe(1);
});

it('gives the full notice after a shorter period, and for a candidate who is added late', async () => {
  const shortened = await closedSince(60);
  await shortened.api.privacy.updateSettings.mutate({
    workspaceId: shortened.workspaceId,
    retentionDays: 30,
  });
  expect([await shortened.leftIn(13.9), await shortened.leftIn(14.1)]).toEqual([1, 0]);

  const { api, engagementId, leftIn } = await closedSince(300);
  await api.candidates.create.mutate({ engagementId, name: 'Late Example' });
  expect([await leftIn(13.9), await leftIn(14.1)]).toEqual([2, 0]);
});

it('lets a legal hold stop every kind of deletion, and gives notice once it is lifted', async () => {
  const { api, engagementId, candidateId, leftIn } = await closedSince(300);
  await api.privacy.setLegalHold.mutate({ engagementId, isHeld: true });
  for (const call of [
    () => api.privacy.eraseCandidate.mutate({ candidateId, confirmName: 'Mara Example' }),
    () => api.candidates.delete.mutate({ candidateId }),
    () => api.engagements.delete.mutate({ engagementId }),
  ]) {
    expect(await refusal(call())).toMatchObject({ httpStatus: 409, reason: 'legal_hold' });
  }
  expect(await leftIn(5000)).toBe(1);

  await api.privacy.setLegalHold.mutate({ engagementId, isHeld: false });
  expect([await leftIn(13.9), await leftIn(14.1)]).toEqual([1, 0]);
});

it('replays an erasure past a restored hold, any number of times', async () => {
  const { api, scope, engagementId, candidateId } = await closedSince(null);
  await api.privacy.setLegalHold.mutate({ engagementId, isHeld: true });
  const replay = (action: string, id: string, details = {}) =>
    scope.transact((scope) => findEvent(scope.features, action)!.replay(scope, id, details));
  for (const _time of [1, 2]) await replay('candidate.erased', candidateId, { engagementId });
  expect(await scope.db.candidate.count()).toBe(0);
  for (const _time of [1, 2]) await replay('engagement.deleted', engagementId);
  await replay('account.erased', 'PSTN-0000-0000-0000');
  expect(await scope.db.engagement.count()).toBe(0);
});

it('purges what has long been dead, and nothing else', async () => {
  const { prisma, workspaceId, owner } = server;
  const held = await seedCandidate(owner, workspaceId);
  await owner.api.privacy.setLegalHold.mutate({ engagementId: held.engagementId, isHeld: true });
  const { uid } = await owner.api.accounts.create.mutate({
    workspaceId,
    name: 'Kim',
    email: 'kim@example.com',
  });
  const { engagementId } = await seedCandidate(owner, workspaceId);
  for (const [contactName, targetId, expiresAt] of [
    ['dead', engagementId, inDays(-181)],
    ['kept', engagementId, inDays(-179)],
    ['kept for ever', engagementId, null],
    ['kept under a hold', held.engagementId, inDays(-181)],
  ] as const) {
    const { id } = await owner.api.links.issue.mutate({ audience: 'company', targetId, contactName });
    await prisma.link.update({ where: { id }, data: { expiresAt } });
  }
  for (const [address, step] of [
    ['dead', -1],
    ['kept', 1],
  ] as const) {
    await prisma.session.create({ data: { tokenHash: address, userId: owner.id, expiresAt: inDays(step) } });
    await prisma.failedSignIn.create({ data: { address, createdAt: inDays(step - 7) } });
    const session = { workspaceId, uid, address, tokenHash: address, userAgent: '' };
    await prisma.customerSession.create({ data: { ...session, expiresAt: inDays(step - 30) } });
  }

  await purgeStale(installationOf(server.services, null), new Date());
  const links = await prisma.link.findMany({ orderBy: { id: 'asc' } });
  expect(links.map(({ contactName }) => contactName)).toEqual(['kept', 'kept for ever', 'kept under a hold']);
  expect(await prisma.failedSignIn.findMany()).toMatchObject([{ address: 'kept' }]);
  expect(await prisma.customerSession.findMany()).toMatchObject([{ address: 'kept' }]);
  const sessions = await prisma.session.findMany({ where: { tokenHash: { in: ['dead', 'kept'] } } });
  expect(sessions).toMatchObject([{ tokenHash: 'kept' }]);
});
