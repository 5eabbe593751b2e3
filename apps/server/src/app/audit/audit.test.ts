import { NO_ACTOR } from '@postern/contract/audit';
import { afterEach, expect, it, vi } from 'vitest';
import { recordAudit } from '../../platform/audit/record-audit.ts';
import { workspaceOf } from '../../platform/unbound.ts';
import { seedCandidate, seedDocument } from '../../testing/seed.ts';
import { seedOffer } from '../../testing/seed-customer.ts';
import { useServer } from '../../testing/use-server.ts';

const server = useServer();
afterEach(() => vi.useRealTimers());

async function sentences(filter: object) {
  const { owner, workspaceId } = server;
  const { items } = await owner.api.audit.list.query({ workspaceId, ...filter });
  return items.map(({ sentence }) => sentence);
}

it.each([`UPDATE "AuditEntry" SET action = 'x.y'`, 'DELETE FROM "AuditEntry"', 'TRUNCATE "AuditEntry"'])(
  'is refused by the database: %s',
  async (statement) => {
    await expect(server.database.exec(statement)).rejects.toThrow('write-once');
  },
);

it('reads as sentences in both languages, with the names of today', async () => {
  const ann = await server.addUser('admin', {}, 'Ann Example');
  const { candidateId } = await seedCandidate(ann, server.workspaceId, 'Mara {target} $& Example');
  const link = await ann.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  await ann.api.links.revoke.mutate({ linkId: link.id });
  expect(await sentences({ actorId: ann.id })).toEqual([
    'Ann Example revoked a link for Mara {target} $& Example.',
    'Ann Example issued a link for Mara {target} $& Example.',
    'Ann Example added Mara {target} $& Example to Team lead.',
    'Ann Example created the engagement Team lead.',
  ]);

  await ann.api.candidates.delete.mutate({ candidateId });
  await server.owner.api.members.remove.mutate({ workspaceId: server.workspaceId, userId: ann.id });
  expect(await sentences({ targetId: candidateId, language: 'de' })).toEqual([
    `Ann Example hat Kandidat:in #${candidateId.slice(-6)} gelöscht.`,
    `Ann Example hat #${candidateId.slice(-6)} zu Team lead hinzugefügt.`,
  ]);
});

it('finds a target by its name, with what belongs to it, and pages', async () => {
  const ben = await server.addUser('admin', {}, 'Ben');
  const { candidateId } = await seedCandidate(ben, server.workspaceId, 'Żaneta Findable');
  await ben.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  const input = { workspaceId: server.workspaceId, search: 'findable', limit: 1 };
  const first = await ben.api.audit.list.query(input);
  const second = await ben.api.audit.list.query({ ...input, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ action }) => action)).toEqual([
    'link.issued',
    'candidate.created',
  ]);
  expect(second.nextCursor).toBeNull();
  expect(await sentences({ search: 'findable', action: 'link.issued' })).toHaveLength(1);
  expect(await sentences({ search: 'findable', actorId: NO_ACTOR })).toEqual([]);
  expect(await sentences({ search: '%' })).toEqual([]);
});

it('names the candidate of a document or a note, also once that is deleted', async () => {
  const cem = await server.addUser('admin', {}, 'Cem');
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId, 'Ida Example');
  const documentId = await seedDocument(cem, candidateId, 'Personality test.pdf');
  await cem.api.documents.release.mutate({ documentId, audience: 'company' });
  expect(await sentences({ actorId: cem.id })).toEqual([
    'Cem released “Personality test” (Ida Example) to the company.',
    'Cem uploaded the document “Personality test” (Ida Example).',
  ]);
  const note = await cem.api.notes.create.mutate({
    subjectType: 'candidate',
    subjectId: candidateId,
    body: 'x',
  });
  await cem.api.notes.delete.mutate({ noteId: note.id });
  await cem.api.documents.delete.mutate({ documentId });
  expect(await sentences({ actorId: cem.id })).toEqual(Array(5).fill(expect.stringContaining('Ida Example')));
});

it('finds an offer, an address, and a name typed without its accents', async () => {
  const { owner, workspaceId } = server;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId, 'Łukasz Böll');
  await owner.api.candidates.update.mutate({ candidateId, email: 'heinrich@example.com' });
  await owner.api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
  await owner.api.links.issue.mutate({
    audience: 'company',
    targetId: engagementId,
    contactName: 'Zoë Park',
  });
  await owner.api.members.invite.mutate({
    entityType: 'workspace',
    entityId: workspaceId,
    email: 'invited@example.com',
    level: 'read',
  });
  const { uid } = await owner.api.accounts.create.mutate({
    workspaceId,
    name: 'Kühn AG',
    email: 'buyer@example.com',
  });
  await seedOffer(server, uid, 2, 'Salary study.pdf');

  const actions = async (search: string) =>
    (await owner.api.audit.list.query({ workspaceId, search })).items.map(({ action }) => action);
  for (const text of ['boll', 'LUKASZ BÖLL', 'heinrich@'])
    expect(await actions(text), text).toEqual(['link.issued', 'candidate.updated', 'candidate.created']);
  expect(await actions('zoe')).toEqual(['link.issued']);
  expect(await actions('invited@example.com')).toEqual(['memberInvitation.created']);
  expect(await actions('salary')).toEqual(['offer.created']);
  for (const text of ['kuhn', 'buyer@example.com'])
    expect(await actions(text), text).toEqual(expect.arrayContaining(['offer.created', 'account.created']));
});

it('takes days in the given time zone, and includes both ends', async () => {
  const { workspaceId, admin } = await server.addWorkspace();
  const scope = workspaceOf(server.services, workspaceId, null);
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const time of [
    '05-11T21:59:59.999',
    '05-11T22:00:00.000',
    '05-12T21:59:59.999',
    '05-12T22:00:00.000',
  ]) {
    vi.setSystemTime(`2099-${time}Z`);
    await recordAudit(scope, 'note.deleted', time);
  }
  vi.useRealTimers();
  const days = { from: '2099-05-12', to: '2099-05-12', timeZone: 'Europe/Berlin' };
  const { items } = await admin.api.audit.list.query({ workspaceId, ...days });
  expect(items.map(({ targetId }) => targetId)).toEqual(['05-12T21:59:59.999', '05-11T22:00:00.000']);
});

it('shows sign-ins to the owner, and keeps the logs of workspaces apart', async () => {
  const { workspaceId, admin } = await server.addWorkspace();
  const signIns = await server.owner.api.audit.installationList.query({ actorId: admin.id });
  expect(signIns.items.map(({ sentence }) => sentence)).toEqual(['Made-up Colleague signed in.']);
  const everything = await server.owner.api.audit.installationList.query({});
  expect(everything.items.map(({ targetType }) => targetType)).not.toContain('workspace');

  expect(await admin.api.audit.choices.query({ workspaceId })).toEqual({
    actors: [{ value: NO_ACTOR, label: 'Postern' }],
    actions: [
      { value: 'member.granted', label: 'gave … the level … on …' },
      { value: 'workspace.created', label: 'created the workspace …' },
    ],
  });
});

it('exports every filtered row once, as text, and records that', async () => {
  const { workspaceId, admin } = await server.addWorkspace();
  const { candidateId } = await seedCandidate(admin, workspaceId, '=1+1');
  const row = { workspaceId, action: 'candidate.updated', targetType: 'candidate', targetId: candidateId };
  await server.prisma.auditEntry.createMany({ data: Array(2001).fill(row) });

  const response = await admin.fetch(
    `/admin/files/audit?workspaceId=${workspaceId}&action=candidate.updated`,
  );
  const [header, ...rows] = (await response.text()).trim().split('\n');
  expect(header).toContain('"sentence"');
  expect(rows).toHaveLength(2001);
  expect(rows.at(-1)).toContain(
    `"Postern edited the candidate =1+1.","Postern",,"candidate.updated","'=1+1"`,
  );
  const { items } = await admin.api.audit.list.query({ workspaceId, action: 'audit.exported' });
  expect(items).toMatchObject([{ actorId: admin.id }]);
});
