import { randomUUID } from 'node:crypto';
import { lacks } from '@postern/testkit/programs';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { purgeStale } from '../../app/privacy/purge.ts';
import { refusal, staffClient, tokenOf } from '../../testing/clients.ts';
import { dumpTables } from '../../testing/dump.ts';
import { PDF_BYTES, seedCandidate } from '../../testing/seed.ts';
import { startTestServer, type TestUser } from '../../testing/server.ts';
import { useServer } from '../../testing/use-server.ts';
import { installationOf } from '../unbound.ts';
import { deriveCallKey } from './call-key.ts';
import { markApplied } from './keyed-calls.ts';

const server = useServer();
let subject: { subjectType: 'candidate'; subjectId: string };
beforeAll(async () => {
  const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
  subject = { subjectType: 'candidate', subjectId: candidateId };
});

function keyed(key: string = randomUUID(), user: TestUser = server.owner, url = server.url) {
  const client = staffClient(url, { cookie: user.cookie, 'idempotency-key': key });
  const addNote = (body: string) => client.api.notes.create.mutate({ ...subject, body });
  return { ...client, addNote, where: { id: deriveCallKey(key, user.id, 0).id } };
}
const notesSaying = (body: string) => server.prisma.note.count({ where: { body } });

/** Makes the database fail those updates of the key's row that meet the condition. */
async function failWhen(condition: string) {
  await server.database.exec(
    `ALTER TABLE "KeyedCall" ADD CONSTRAINT fault CHECK (NOT (${condition})) NOT VALID`,
  );
  const mend = () => server.database.exec('ALTER TABLE "KeyedCall" DROP CONSTRAINT IF EXISTS fault');
  onTestFinished(mend);
  return mend;
}

describe('a key', () => {
  it.skipIf(lacks('postgres'))('makes one change of ten sent at once to two replicas', async () => {
    const replica = await startTestServer({ storage: server.storage });
    onTestFinished(replica.close);
    const key = randomUUID();
    const urls = Array(5).fill([server.url, replica.url]).flat();
    const answers = await Promise.all(urls.map((url) => keyed(key, server.owner, url).addNote('At once')));
    expect(answers).toEqual(Array(10).fill(answers[0]));
    expect(await notesSaying('At once')).toBe(1);
  });

  it('is its caller’s own', async () => {
    const colleague = await server.addUser('write');
    await keyed('shared').addNote('By two');
    await keyed('shared', colleague).addNote('By two');
    expect(await notesSaying('By two')).toBe(2);
  });

  it('is refused with other input or another procedure, but not with fields in another order', async () => {
    const { api, addNote } = keyed();
    const first = await addNote('First');
    expect(await api.notes.create.mutate({ body: 'First', ...subject })).toEqual(first);
    const reused = { httpStatus: 409, reason: 'idempotency_key_reused' };
    expect(await refusal(addNote('Second'))).toMatchObject(reused);
    expect(await refusal(api.notes.delete.mutate({ noteId: first.id }))).toMatchObject(reused);
  });

  it('is refused with another file, or the same under another name', async () => {
    const { upload } = keyed();
    const path = `/admin/files/documents?${new URLSearchParams(subject)}`;
    expect((await upload(path, 'a.pdf', PDF_BYTES)).status).toBe(200);
    expect((await upload(path, 'b.pdf', PDF_BYTES)).status).toBe(409);
    expect((await upload(path, 'a.pdf', Buffer.concat([PDF_BYTES, PDF_BYTES]))).status).toBe(409);
  });

  it('covers each call of a batch', async () => {
    const { fetch } = keyed();
    const note = { ...subject, body: 'Batched' };
    const send = async () => {
      const init = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ 0: note, 1: note }),
      };
      return (await fetch('/admin/trpc/notes.create,notes.create?batch=1', init)).text();
    };
    expect(await send()).toBe(await send());
    expect(await notesSaying('Batched')).toBe(2);
  });

  it.each(['', 'x'.repeat(256), 'schlüssel'])('must be short ASCII text, unlike "%s"', async (key) => {
    expect(await refusal(keyed(key).addNote('Never'))).toMatchObject({ reason: 'idempotency_key_invalid' });
  });

  it('is not used up by a refusal', async () => {
    const { api } = keyed();
    const link = { audience: 'candidate', targetId: subject.subjectId } as const;
    const { id: linkId } = await server.owner.api.links.issue.mutate(link);
    expect(await refusal(api.links.issue.mutate(link))).toMatchObject({ reason: 'link_exists' });
    await server.owner.api.links.revoke.mutate({ linkId });
    expect((await api.links.issue.mutate(link)).id).not.toBe(linkId);
  });
});

describe('a remembered answer', () => {
  it('is in no table in readable form, and is withheld from a member who was removed', async () => {
    const member = await server.addUser('write');
    const key = randomUUID();
    const { candidateId } = await seedCandidate(server.owner, server.workspaceId);
    const issue = () =>
      keyed(key, member).api.links.issue.mutate({ audience: 'candidate', targetId: candidateId });
    const { url } = await issue();
    expect((await issue()).url).toBe(url);
    const { answer } = await server.prisma.keyedCall.findUniqueOrThrow({ where: keyed(key, member).where });
    const stored = (await dumpTables(server.database)) + Buffer.from(answer!, 'base64') + server.logs.join();
    for (const secret of [tokenOf(url), key]) expect(stored).not.toContain(secret);

    await server.owner.api.members.remove.mutate({ workspaceId: server.workspaceId, userId: member.id });
    expect(await refusal(issue())).toMatchObject({ httpStatus: 403 });
  });

  it('is given for a deletion, whose target is gone, also to repeats sent at once', async () => {
    const { id: noteId } = await keyed().addNote('Short-lived');
    const { api } = keyed();
    const remove = () => api.notes.delete.mutate({ noteId });
    await Promise.all([remove(), remove(), remove()]);
    await remove();
    expect(await refusal(keyed().api.notes.delete.mutate({ noteId }))).toMatchObject({ httpStatus: 403 });
  });

  it('counts for a day, and is then purged', async () => {
    const { addNote, where } = keyed();
    const age = (hours: number) =>
      server.prisma.keyedCall.update({
        where,
        data: { createdAt: new Date(Date.now() - hours * 3_600_000) },
      });
    const first = await addNote('Daily');
    await age(23);
    await purgeStale(installationOf(server.services, null), new Date());
    expect(await addNote('Daily')).toEqual(first);
    await age(25);
    expect(await addNote('Daily')).not.toEqual(first);
    await age(25);
    await purgeStale(installationOf(server.services, null), new Date());
    expect(await server.prisma.keyedCall.count({ where })).toBe(0);
  });
});

describe('when the server fails', () => {
  it('before the commit, nothing is changed and the repeat does the work', async () => {
    const { addNote } = keyed();
    const mend = await failWhen('"isApplied"');
    expect(await refusal(addNote('Rolled back'))).toMatchObject({ httpStatus: 500 });
    expect(await notesSaying('Rolled back')).toBe(0);
    await mend();
    await addNote('Rolled back');
    expect(await notesSaying('Rolled back')).toBe(1);
  });

  it('between the commit and remembering the answer, the repeat says so and changes nothing', async () => {
    const { addNote, where } = keyed();
    await failWhen('answer IS NOT NULL');
    await addNote('Unanswered');
    await server.prisma.keyedCall.update({ where, data: { aliveAt: new Date(Date.now() - 60_000) } });
    expect(await refusal(addNote('Unanswered'))).toMatchObject({ reason: 'idempotency_answer_lost' });
    expect(await notesSaying('Unanswered')).toBe(1);
  });

  it('by stalling, a repeat takes over, and the first attempt can no longer commit', async () => {
    const { addNote, where } = keyed();
    const stalled = { ...where, attemptId: 'stalled' };
    const longAgo = new Date(Date.now() - 60_000);
    await server.prisma.keyedCall.create({
      data: { ...stalled, fingerprint: '', aliveAt: longAgo, createdAt: longAgo },
    });
    await addNote('Taken over');
    await expect(markApplied(server.prisma, stalled)).rejects.toThrow('still running');
  });
});
