import { describe, expect, it } from 'vitest';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import type { TestUser } from '../../../testing/server.ts';
import { PASSWORD } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const workspace = (entityId = server.workspaceId) => ({ entityType: 'workspace', entityId }) as const;

describe('levels', () => {
  it('are the highest along candidate, engagement and workspace, and change at once', async () => {
    const { engagementId, candidateId } = await seedCandidate(server.owner, server.workspaceId);
    const user = await server.addUser('read');
    const { grant, removeGrant } = server.owner.api.members;
    const level = async () => (await user.api.candidates.get.query({ candidateId })).level;
    const onEngagement = { entityType: 'engagement', entityId: engagementId, userId: user.id } as const;

    await grant.mutate({ entityType: 'candidate', entityId: candidateId, userId: user.id, level: 'write' });
    expect(await level()).toBe('write');
    expect((await user.api.engagements.get.query({ engagementId })).level).toBe('read');
    await grant.mutate({ ...onEngagement, level: 'admin' });
    expect(await level()).toBe('admin');
    await removeGrant.mutate(onEngagement);
    expect(await level()).toBe('write');
    await server.owner.api.members.remove.mutate({ workspaceId: server.workspaceId, userId: user.id });
    expect(await refusal(level())).toMatchObject({ httpStatus: 403 });
  });

  it('on one candidate show that candidate and nothing beside', async () => {
    const { workspaceId } = server;
    const place = await seedCandidate(server.owner, workspaceId);
    const sibling = await server.owner.api.candidates.create.mutate({
      engagementId: place.engagementId,
      name: 'Other',
    });
    const { api } = await server.addUser('write', place);
    expect((await api.engagements.list.query({ workspaceId })).items).toEqual([]);
    expect((await api.candidates.assigned.query({ workspaceId })).items).toMatchObject([
      { id: place.candidateId },
    ]);
    expect(await refusal(api.candidates.get.query({ candidateId: sibling.id }))).toMatchObject({
      httpStatus: 403,
    });
    expect(await refusal(api.candidates.list.query(place))).toMatchObject({ httpStatus: 403 });
  });

  it('can be granted to members only', async () => {
    const { admin } = await server.addWorkspace();
    const grant = server.owner.api.members.grant.mutate({ ...workspace(), userId: admin.id, level: 'read' });
    expect(await refusal(grant)).toMatchObject({ reason: 'not_a_member' });
  });
});

describe('the last admin', () => {
  it('cannot be lowered or removed', async () => {
    const { workspaceId, admin } = await server.addWorkspace();
    const self = { ...workspace(workspaceId), userId: admin.id };
    const { grant, removeGrant, remove } = admin.api.members;
    for (const attempt of [
      () => grant.mutate({ ...self, level: 'write' }),
      () => removeGrant.mutate(self),
      () => remove.mutate({ workspaceId, userId: admin.id }),
    ]) {
      expect(await refusal(attempt())).toMatchObject({ httpStatus: 409, reason: 'last_admin' });
    }
  });

  it('remains when all admins leave at once', async () => {
    const { workspaceId, admin } = await server.addWorkspace();
    const admins = [
      admin,
      ...(await Promise.all([1, 2, 3, 4].map(() => server.addUser('admin', { workspaceId })))),
    ];
    await Promise.allSettled(
      admins.map(({ api, id }) => api.members.remove.mutate({ workspaceId, userId: id })),
    );
    expect(await server.prisma.permission.count({ where: { workspaceId } })).toBe(1);
  });
});

describe('an invitation', () => {
  const invite = async (email: string, by: TestUser = server.owner) =>
    tokenOf((await by.api.members.invite.mutate({ ...workspace(), email, level: 'write' })).url);
  const register = (token: string) =>
    server.stranger().api.join.register.mutate({ token, name: 'New', password: 'chosen just now' });

  it('works once', async () => {
    const token = await invite('once@example.com');
    expect(await register(token)).toEqual({ workspaceId: server.workspaceId });
    expect(await refusal(register(token))).toMatchObject({ reason: 'invitation_invalid' });
    const { items } = await server.owner.api.members.list.query({ ...workspace(), search: 'ONCE@' });
    expect(items).toMatchObject([{ name: 'New', grants: [{ level: 'write' }] }]);
  });

  it('never takes over an existing user', async () => {
    const { admin } = await server.addWorkspace();
    const token = await invite(admin.email);
    const { signIn } = server.stranger().api.join;
    expect(await refusal(register(token))).toMatchObject({ reason: 'account_exists' });
    expect(await refusal(signIn.mutate({ token, password: 'chosen just now' }))).toMatchObject({
      httpStatus: 401,
    });
    expect(await refusal(server.owner.api.join.accept.mutate({ token }))).toMatchObject({
      reason: 'invitation_for_other',
    });
    await signIn.mutate({ token, password: PASSWORD });
    expect((await admin.api.auth.me.query()).workspaces).toHaveLength(2);
  });

  it('is marked once it has expired, or its sender has lost the right', async () => {
    const [demoted, disabled] = [await server.addUser('admin'), await server.addUser('admin')];
    await invite('marked-1@example.com');
    await invite('marked-2@example.com');
    await invite('marked-3@example.com', demoted);
    await invite('marked-4@example.com', disabled);
    await server.prisma.memberInvitation.updateMany({
      where: { email: 'marked-2@example.com' },
      data: { expiresAt: new Date() },
    });
    await server.owner.api.members.grant.mutate({ ...workspace(), userId: demoted.id, level: 'write' });
    await server.owner.api.installation.setUserDisabled.mutate({ userId: disabled.id, disabled: true });
    const { items } = await server.owner.api.members.invitations.query({ ...workspace(), search: 'marked-' });
    expect(items.map(({ state }) => state)).toEqual([
      'open',
      'expired',
      'sender_lost_right',
      'sender_lost_right',
    ]);
  });

  it('is in the log as the act of its sender', async () => {
    const token = await invite('bea@example.com', await server.addUser('admin', {}, 'Ann'));
    await server.stranger().api.join.register.mutate({ token, name: 'Bea', password: PASSWORD });
    const { items } = await server.owner.api.audit.list.query({ workspaceId: server.workspaceId, limit: 3 });
    expect(items.map(({ sentence }) => sentence).reverse()).toEqual([
      'Ann invited Bea to Postern.',
      'Bea accepted their invitation.',
      expect.stringMatching(/^Ann gave Bea the level \w+ on Postern/),
    ]);
  });

  it("ends with its holder's only level, but not with one of two", async () => {
    const place = await seedCandidate(server.owner, server.workspaceId);
    const { id: userId, email } = await server.addUser('read');
    const candidate = { entityType: 'candidate', entityId: place.candidateId, userId } as const;
    await server.owner.api.members.grant.mutate({ ...candidate, level: 'write' });
    const token = await invite(email);
    const describe = () => server.stranger().api.join.describe.mutate({ token });

    await server.owner.api.members.removeGrant.mutate({ ...workspace(), userId });
    expect(await describe()).toMatchObject({ email });
    await server.owner.api.members.removeGrant.mutate(candidate);
    expect(await refusal(describe())).toMatchObject({ reason: 'invitation_invalid' });
  });

  it("dies with its sender's right to invite", async () => {
    const sender = await server.addUser('admin');
    const token = await invite('back-door@example.com', sender);
    await server.owner.api.members.grant.mutate({ ...workspace(), userId: sender.id, level: 'write' });
    expect(await refusal(register(token))).toMatchObject({ reason: 'invitation_invalid' });
  });
});
