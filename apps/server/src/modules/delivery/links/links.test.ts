import { createHash, randomBytes } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { refusal, tokenOf } from '../../../testing/clients.ts';
import { dumpTables } from '../../../testing/dump.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { useServer } from '../../../testing/use-server.ts';

const server = useServer();
const links = () => server.owner.api.links;
const open = (url: string) => server.holderOf(url).api.candidate.report.query();
const expire = (id: string) =>
  server.prisma.link.update({ where: { id }, data: { expiresAt: new Date(1e12) } });

async function issue(expiresAt?: string) {
  const ids = await seedCandidate(server.owner, server.workspaceId);
  const link = await links().issue.mutate({ audience: 'candidate', targetId: ids.candidateId, expiresAt });
  const list = async () =>
    (await links().list.query({ subjectType: 'engagement', subjectId: ids.engagementId })).items;
  return { ...ids, ...link, list };
}

describe('a token', () => {
  it('is 32 bytes in hex, of which only the hash is kept', async () => {
    const { id, url, list } = await issue();
    const token = tokenOf(url);
    const hash = createHash('sha256').update(token).digest('hex');
    expect(url).toMatch(/\/portal\/candidate\/[\da-f]{64}$/);

    const holder = server.holderOf(url);
    await holder.api.candidate.report.query();
    await expire(id);
    const paths = [
      `/portal/candidate/${token}`,
      `/nowhere/${token}`,
      `/portal/candidate/${token}%zz`,
      '/portal/trpc/candidate.report',
    ];
    const answers = await Promise.all(paths.map(async (path) => (await holder.fetch(path)).text()));

    const tables = await dumpTables(server.database);
    expect(tables).toContain(hash);
    expect([tables, ...server.logs, ...answers].join()).not.toContain(token);
    expect(JSON.stringify(await list())).not.toMatch(/[\da-f]{64}/);
  });

  it('is 404 when unknown or revoked, and revoking deletes the row', async () => {
    const { id, url } = await issue();
    await links().revoke.mutate({ linkId: id });
    const unknown = await refusal(open(randomBytes(32).toString('hex')));
    expect(unknown).toMatchObject({ httpStatus: 404 });
    expect(await refusal(open(url))).toMatchObject({ httpStatus: 404, message: unknown.message });
    expect((await fetch(url)).status).toBe(404);
    expect(await server.prisma.link.count({ where: { id } })).toBe(0);
  });

  it('is 410 when expired, and says whom to ask but nothing of the recipient', async () => {
    const { id, url } = await issue();
    await expire(id);
    const error = await refusal(open(url));
    expect(error).toMatchObject({ httpStatus: 410, details: { contactEmail: server.owner.email } });
    expect(JSON.stringify(error)).not.toMatch(/Mara|Example Ltd/);
    expect((await fetch(url)).status).toBe(410);
  });

  it('opens with the punctuation that a mail program took for a part of it', async () => {
    const { url } = await issue();
    for (const end of ['.', ').', '%3E']) expect((await fetch(url + end)).status).toBe(200);
    expect((await fetch(`${url}0`)).status).toBe(404);
  });

  it('counts as opened when the report is read, and not when a scanner fetches the page', async () => {
    const { url, list, candidateId } = await issue();
    const documentId = await seedDocument(server.owner, candidateId);
    await server.owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
    for (const method of ['HEAD', 'GET']) expect((await fetch(url, { method })).status).toBe(200);
    expect(await list()).toMatchObject([{ firstOpenedAt: null, lastOpenedAt: null }]);

    await open(url);
    const [first] = await list();
    await open(url);
    const [second] = await list();
    expect(second!.firstOpenedAt).toBe(first!.lastOpenedAt);
    expect(second!.lastOpenedAt! > first!.lastOpenedAt!).toBe(true);
  });
});

describe('issuing', () => {
  it('gives one link and otherwise 409, also in a race', async () => {
    const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
    const attempt = () => links().issue.mutate({ audience: 'company', targetId: engagementId });
    const outcomes = await Promise.allSettled(Array.from({ length: 12 }, attempt));
    const statuses = outcomes.map((outcome) =>
      outcome.status === 'fulfilled' ? 200 : outcome.reason.data.httpStatus,
    );
    expect(statuses.sort()).toEqual([200, ...Array(11).fill(409)]);
    expect(await refusal(attempt())).toMatchObject({ reason: 'link_exists' });
  });

  it('gives each named contact a link that is revoked alone', async () => {
    const { engagementId } = await seedCandidate(server.owner, server.workspaceId);
    const issueFor = (contactName?: string) =>
      links().issue.mutate({ audience: 'company', targetId: engagementId, contactName });
    const [main, ada, bo] = [await issueFor(), await issueFor('Ada Example'), await issueFor('Bo Example')];
    expect(await refusal(issueFor(' ada  EXAMPLE'))).toMatchObject({ httpStatus: 409 });

    await links().revoke.mutate({ linkId: ada.id });
    const read = (url: string) => server.holderOf(url).api.company.report.query();
    expect(await refusal(read(ada.url))).toMatchObject({ httpStatus: 404 });
    expect(await read(bo.url)).toMatchObject({ recipientName: 'Bo Example' });
    expect(await read(main.url)).toMatchObject({ recipientName: 'Example Ltd' });
  });

  it('leaves the first link alone when a second candidate gets one', async () => {
    const { url, engagementId, list } = await issue();
    const [before] = await list();
    const second = await server.owner.api.candidates.create.mutate({ engagementId, name: 'Second' });
    await links().issue.mutate({ audience: 'candidate', targetId: second.id });
    expect((await list())[0]).toEqual(before);
    expect(await open(url)).toMatchObject({ recipientName: 'Mara Example' });
  });

  it("lets a day last until midnight in the workspace's zone, and refuses the past", async () => {
    await server.owner.api.workspaces.update.mutate({
      workspaceId: server.workspaceId,
      timeZone: 'Europe/Berlin',
    });
    const { url } = await issue('2099-05-12');
    expect(await open(url)).toMatchObject({
      expiresAt: '2099-05-12T22:00:00.000Z',
      sender: { timeZone: 'Europe/Berlin' },
    });
    expect((await issue('2099-01-12')).expiresAt).toBe('2099-01-12T23:00:00.000Z');
    expect(await refusal(issue('2020-01-01'))).toMatchObject({ httpStatus: 400, reason: 'expiry_in_past' });
  });
});

describe('rotating and extending', () => {
  it('rotates in place and keeps a future expiry', async () => {
    const { id, url, expiresAt } = await issue('2099-01-01T10:00:00Z');
    const rotated = await links().rotate.mutate({ linkId: id });
    expect(rotated).toMatchObject({ id, expiresAt });
    expect(await refusal(open(url))).toMatchObject({ httpStatus: 404 });
    expect(await open(rotated.url)).toMatchObject({ expiresAt });
  });

  it('clears an expiry that has passed', async () => {
    const { id } = await issue();
    await expire(id);
    const rotated = await links().rotate.mutate({ linkId: id });
    expect(await open(rotated.url)).toMatchObject({ expiresAt: null });
  });

  it('extends with the same token', async () => {
    const { id, url } = await issue();
    await expire(id);
    const expiresAt = '2099-03-01T09:00:00.000Z';
    expect(await links().extend.mutate({ linkId: id, expiresAt })).toEqual({ expiresAt });
    expect(await open(url)).toMatchObject({ expiresAt });
  });
});

describe('the shared limit of 60 a minute', () => {
  it('covers two procedures and downloads with a real token', async () => {
    const { url, candidateId } = await issue();
    const documentId = await seedDocument(server.owner, candidateId);
    await server.owner.api.documents.release.mutate({ documentId, audience: 'candidate' });
    const { api, fetch } = server.holderOf(url);
    for (let round = 0; round < 30; round++)
      await Promise.all([api.candidate.report.query(), api.candidate.notes.query()]);

    expect(await refusal(api.candidate.notes.query())).toMatchObject({ httpStatus: 429 });
    const download = await fetch(`/portal/files/candidate/documents/${documentId}`);
    expect(download.status).toBe(429);
    expect(Number(download.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await open(url)).toMatchObject({ documents: [{ id: documentId }] });
  });

  it('is charged before a made-up token is looked up', async () => {
    const query = vi.spyOn(server.database, 'query');
    const address = server.newAddress();
    const statuses: number[] = [];
    for (let call = 0; call < 61; call++) {
      const { api } = server.holderOf(randomBytes(32).toString('hex'), address);
      statuses.push(
        (await refusal(call % 2 ? api.company.report.query() : api.candidate.notes.query())).httpStatus,
      );
    }
    const lookUps = query.mock.calls.filter(([, , name]) => name === 'link').length;
    query.mockRestore();
    expect(statuses).toEqual([...Array(60).fill(404), 429]);
    expect(lookUps).toBe(60);
  });
});
