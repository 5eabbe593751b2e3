import { type Smtp, startSmtp } from '@postern/testkit/smtp';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import { refusal, staffClient, tokenOf } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate } from '../../../testing/seed.ts';
import { seedAssessor } from '../../../testing/seed-assessor.ts';
import { PASSWORD, startTestServer, type TestServer } from '../../../testing/server.ts';

const until = '2099-01-01';
const FORBIDDEN = { httpStatus: 403 };
const DEAD_LINK = { reason: 'invitation_invalid' };

let smtp: Smtp;
let server: TestServer;
beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ env: { SMTP_URL: smtp.url, MAIL_FROM: 'centre@example.com' } });
});
afterAll(async () => {
  await server?.close();
  await smtp?.stop();
});

const engagement = () => seedCandidate(server.owner, server.workspaceId);
const describeLink = (url: string, at = server) =>
  at.stranger().api.join.describe.mutate({ token: tokenOf(url) });

it('gives a newcomer an assignment and no level, once, until their last day is over', async ({
  onTestFinished,
}) => {
  const { engagementId } = await engagement();
  const { owner, workspaceId } = server;
  const lastDay = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const { url } = await owner.api.assessors.invite.mutate({
    engagementId,
    email: 'Ines@example.com',
    until: lastDay,
  });
  expect(await describeLink(url)).toMatchObject({ email: 'ines@example.com', assessorFor: 'Team lead' });
  const joined = await server.stranger().fetch('/admin/trpc/join.register', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ token: tokenOf(url), name: 'Ines Vogel', password: PASSWORD }),
  });
  const { api } = staffClient(server.url, { cookie: joined.headers.getSetCookie()[0]!.split(';')[0]! });

  expect(await refusal(describeLink(url))).toMatchObject(DEAD_LINK);
  expect((await api.auth.me.query()).workspaces).toMatchObject([{ level: null, isAssessorOnly: true }]);
  expect(await refusal(api.engagements.get.query({ engagementId }))).toMatchObject(FORBIDDEN);
  const members = await owner.api.members.list.query({ entityType: 'workspace', entityId: workspaceId });
  expect(members.items.map(({ name }) => name)).not.toContain('Ines Vogel');
  expect(await owner.api.assessors.list.query({ engagementId })).toMatchObject([
    { name: 'Ines Vogel', state: 'active' },
  ]);

  onTestFinished(() => void vi.useRealTimers());
  const midnight = Date.parse(lastDay) + 86_400_000;
  await server.prisma.session.updateMany({ data: { expiresAt: new Date('2099-01-01') } });
  vi.setSystemTime(midnight - 1);
  expect(await api.assessors.mine.query()).toMatchObject([{ engagementId }]);
  expect(await api.washUp.get.query({ engagementId })).toMatchObject({ caller: { leads: false } });
  vi.setSystemTime(midnight);
  expect(await refusal(api.washUp.get.query({ engagementId }))).toMatchObject(FORBIDDEN);
  expect((await api.auth.me.query()).workspaces).toEqual([]);
});

it('invites several or none, assigns a colleague at once, and mails each their own link', async () => {
  const { engagementId } = await engagement();
  const { assessors } = server.owner.api;
  const colleague = await server.addUser('read');
  const people = [
    { email: 'omar@example.com', name: 'Omar Lind' },
    { email: 'bounce@example.com' },
    { email: colleague.email, moderator: true },
  ];
  const past = assessors.inviteMany.mutate({ engagementId, people, until: '2020-01-01' });
  expect(await refusal(past)).toMatchObject({ reason: 'until_in_past' });
  expect(await assessors.list.query({ engagementId })).toEqual([]);

  smtp.onRecipient = (address) => (address.startsWith('bounce') ? 550 : undefined);
  await assessors.inviteMany.mutate({ engagementId, people, until, byMail: true });
  await jobsDone(server);
  expect(await assessors.list.query({ engagementId })).toMatchObject([
    { name: 'Omar Lind', state: 'invited', mail: 'sent' },
    { state: 'invited', mail: 'failed' },
    { userId: colleague.id, state: 'active', moderator: true },
  ]);
  const link = smtp.linkFor('omar@example.com');
  expect(await describeLink(link)).toMatchObject({ email: 'omar@example.com' });
  expect(await refusal(colleague.api.join.accept.mutate({ token: tokenOf(link) }))).toMatchObject({
    reason: 'invitation_for_other',
  });
  await assessors.invite.mutate({ engagementId, email: 'omar@example.com', until });
  expect(await refusal(describeLink(link))).toMatchObject(DEAD_LINK);
});

it('ends with the removal of a member, and an invitation with its sender’s right', async () => {
  const { engagementId } = await engagement();
  const { owner, workspaceId } = server;
  const admin = await server.addUser('admin');
  await owner.api.assessors.invite.mutate({ engagementId, email: admin.email, until });
  const { url } = await admin.api.assessors.invite.mutate({
    engagementId,
    email: 'back-door@example.com',
    until,
  });
  await owner.api.members.remove.mutate({ workspaceId, userId: admin.id });
  expect(await refusal(admin.api.washUp.get.query({ engagementId }))).toMatchObject(FORBIDDEN);
  expect(await refusal(describeLink(url))).toMatchObject(DEAD_LINK);
  expect(await owner.api.assessors.list.query({ engagementId })).toMatchObject([
    { state: 'ended' },
    { state: 'link_dead' },
  ]);
});

it('is not brought back by a change of its last day that began before it was ended', async () => {
  const { engagementId } = await engagement();
  const { assessors } = server.owner.api;
  await assessors.invite.mutate({ engagementId, email: 'late@example.com', until });
  const { id, endsAt } = await server.prisma.assignment.findFirstOrThrow({ where: { engagementId } });
  const change = { assignmentId: id, until, seen: { endsAt: endsAt.toISOString() } };
  await assessors.change.mutate(change);
  await assessors.end.mutate({ assignmentId: id });
  expect((await refusal(assessors.change.mutate(change))).reason).toBe('stale_version');
});

it('is not brought back by a restore, once it was ended, shortened or lowered', async () => {
  const first = await start();
  const { engagementId } = await seedCandidate(first.owner, first.workspaceId);
  const { assessors } = first.owner.api;
  const ended = await seedAssessor(first, engagementId, 'Ended');
  const lowered = await seedAssessor(first, engagementId, 'Lowered', true);
  await seedAssessor(first, engagementId, 'Untouched', true);
  const withdrawn = await assessors.invite.mutate({ engagementId, email: 'withdrawn@example.com', until });
  const path = await backUp(first);
  await assessors.end.mutate({ assignmentId: ended.assignmentId });
  await assessors.end.mutate({ assignmentId: withdrawn.id });
  await assessors.change.mutate({
    assignmentId: lowered.assignmentId,
    moderator: false,
    until: '2098-01-01',
  });

  const { restored } = await restart(first, path);
  expect(await restored.owner.api.assessors.list.query({ engagementId })).toMatchObject([
    { name: 'Ended', state: 'ended' },
    { name: 'Lowered', state: 'active', moderator: false, endsAt: '2098-01-02T00:00:00.000Z' },
    { name: 'Untouched', state: 'active', moderator: true },
    { state: 'ended' },
  ]);
  expect(await refusal(describeLink(withdrawn.url, restored))).toMatchObject(DEAD_LINK);
});
