import { expect, it } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const workspace = ({ workspaceId } = server) => ({ entityType: 'workspace', entityId: workspaceId }) as const;
const until = '2099-05-12';
const endsAt = '2099-05-13T00:00:00.000Z';

async function listed(userId: string) {
  const { items } = await server.owner.api.members.list.query(workspace());
  return items.find((member) => member.userId === userId);
}

it('ends a level at its date, in guards and lists, until an admin gives it again', async () => {
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const { id: userId, api } = await server.addUser('read');
  await owner.api.members.grant.mutate({ ...workspace(), userId, level: 'read', until });
  await owner.api.members.grant.mutate({ ...workspace(), userId, level: 'write' });
  expect(await listed(userId)).toMatchObject({ grants: [{ level: 'write', endsAt }], endedGrants: [] });
  await api.candidates.get.query({ candidateId });

  await server.prisma.permission.updateMany({
    where: { userId },
    data: { endsAt: new Date(Date.now() - 1000) },
  });
  expect(await refusal(api.candidates.get.query({ candidateId }))).toMatchObject({ httpStatus: 403 });
  expect(await refusal(api.engagements.list.query({ workspaceId }))).toMatchObject({ httpStatus: 403 });
  expect((await api.auth.me.query()).workspaces).toEqual([]);
  expect(await listed(userId)).toMatchObject({ grants: [], endedGrants: [{ level: 'write' }] });

  // Another level makes them a member again, and must not revive the ended one's reach.
  const other = await seedCandidate(owner, workspaceId);
  await owner.api.members.grant.mutate({
    entityType: 'engagement',
    entityId: other.engagementId,
    userId,
    level: 'read',
  });
  expect((await api.engagements.list.query({ workspaceId })).items).toMatchObject([
    { id: other.engagementId },
  ]);

  await owner.api.members.grant.mutate({ ...workspace(), userId, level: 'read' });
  await api.engagements.get.query({ engagementId });
});

it('brings back no level that was lowered while its end was being changed', async () => {
  const { grant } = server.owner.api.members;
  const { id: userId } = await server.addUser('read');
  const stale = { ...workspace(), userId, level: 'admin', until, seen: { level: 'admin' } } as const;
  expect((await refusal(grant.mutate(stale))).reason).toBe('stale_version');
  await grant.mutate({ ...stale, level: 'read', seen: { level: 'read' } });
  expect(await listed(userId)).toMatchObject({ grants: [{ level: 'read', endsAt }] });
});

it('refuses an end in the past, and one for the only lasting admin', async () => {
  const { api, id: userId } = server.owner;
  const own = { ...workspace(), userId, level: 'admin' } as const;
  expect((await refusal(api.members.grant.mutate({ ...own, until: '2020-01-01' }))).reason).toBe(
    'level_already_over',
  );
  expect((await refusal(api.members.grant.mutate({ ...own, until }))).reason).toBe('last_admin_ends');
});

it("hands an invitation's end on to the level, but shortens none that is held", async () => {
  for (const [held, expected] of [
    [null, endsAt],
    ['read', null],
  ] as const) {
    const { id, email, api } = await server.addUser(held);
    const { url } = await server.owner.api.members.invite.mutate({
      ...workspace(),
      email,
      level: 'read',
      until,
    });
    await api.join.accept.mutate({ token: tokenOf(url) });
    expect(await listed(id)).toMatchObject({ grants: [{ endsAt: expected }] });
  }
});

it('erases a disabled user but not their ratings, and a restore undoes neither that nor an end date', async () => {
  const first = await start();
  const { api } = first.owner;
  const { workspaceId } = first;
  const place = await seedCandidate(first.owner, workspaceId);
  const former = await first.addUser('write', {}, 'Fenna Formerly');
  const temporary = await first.addUser('write');
  await former.api.notes.create.mutate({
    subjectType: 'candidate',
    subjectId: place.candidateId,
    body: 'Kept',
  });
  await api.assessors.invite.mutate({
    engagementId: place.engagementId,
    email: former.email,
    name: 'Fenna',
    until,
  });
  await api.members.invite.mutate({ ...workspace(first), email: former.email, level: 'admin' });
  await first.prisma.ratingSheet.create({
    data: { workspaceId, ...place, assessorId: former.id, state: 'submitted' },
  });
  const backup = await backUp(first);

  await api.members.grant.mutate({ ...workspace(first), userId: temporary.id, level: 'read', until });
  const erase = (confirmName: string) =>
    api.installation.eraseUser.mutate({ userId: former.id, confirmName });
  expect((await refusal(erase('Fenna Formerly'))).reason).toBe('user_not_disabled');
  await api.installation.setUserDisabled.mutate({ userId: former.id, disabled: true });
  expect((await refusal(erase('Somebody Else'))).reason).toBe('user_name_differs');
  await erase('fenna formerly');
  const traces = new RegExp(`Fenna|${former.email}`);
  expect(await dumpTables(first.database)).not.toMatch(traces);

  const { restored } = await restart(first, backup);
  const { prisma } = restored;
  expect(await dumpTables(restored.database)).not.toMatch(traces);
  expect(await prisma.ratingSheet.findMany({ include: { assessor: true } })).toMatchObject([
    { assessor: { name: `#${former.id.slice(-6)}` } },
  ]);
  expect(await prisma.note.count()).toBe(1);
  expect((await restored.owner.api.installation.users.query()).items).toHaveLength(2);
  expect(await prisma.permission.findMany({ where: { userId: temporary.id } })).toMatchObject([
    { level: 'read', endsAt: new Date(endsAt) },
  ]);
});
