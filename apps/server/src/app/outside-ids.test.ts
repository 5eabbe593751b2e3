import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { refusal } from '../testing/clients.ts';
import { useServer } from '../testing/use-server.ts';

const server = useServer();
const api = () => server.owner.api;
const atOnce = <Result>(call: () => Promise<Result>) => Promise.all(Array.from({ length: 8 }, call));
const TAKEN = { httpStatus: 409, reason: 'external_id_taken' };

async function addEngagement(externalId?: string, title = 'Made-up engagement') {
  const input = { workspaceId: server.workspaceId, title, companyName: 'Example Ltd', externalId };
  return (await api().engagements.create.mutate(input)).id;
}

async function addAccount(externalId?: string) {
  const input = { workspaceId: server.workspaceId, name: 'Made-up customer', email: 'c@example.com' };
  return (await api().accounts.create.mutate({ ...input, credits: 7, externalId })).uid;
}

async function addCandidate(engagementId: string, name: string, externalId?: string, email?: string) {
  return (await api().candidates.create.mutate({ engagementId, name, externalId, email })).id;
}

function importList(engagementId: string, lines: string[], options: object = {}) {
  const base64 = Buffer.from(['Name;E-mail;External ID', ...lines].join('\n')).toString('base64');
  return api().candidates.import.mutate({ engagementId, fileName: 'list.csv', base64, ...options });
}

describe('creating with an outside id', () => {
  it('makes one record, one audit row and one grant of credits, however many calls race', async () => {
    const engagementIds = await atOnce(() => addEngagement('race'));
    const candidateIds = await atOnce(() => addCandidate(engagementIds[0]!, 'Ada Brandt', 'race'));
    const uids = await atOnce(() => addAccount('race'));
    for (const ids of [engagementIds, candidateIds, uids]) {
      expect(new Set(ids).size).toBe(1);
      const where = { targetId: ids[0], action: { endsWith: '.created' } };
      expect(await server.prisma.auditEntry.count({ where })).toBe(1);
    }
    expect(await api().accounts.get.query({ uid: uids[0]! })).toMatchObject({ balance: 7, entryCount: 1 });
  });

  it('makes one candidate when imports and creates race', async () => {
    const engagementId = await addEngagement();
    const pairs = await atOnce(() =>
      Promise.all([
        addCandidate(engagementId, 'Ada Brandt', 'a1'),
        importList(engagementId, ['Ada Brandt;;a1']).then(({ rows }) => rows[0]?.candidateId),
      ]),
    );
    expect(new Set(pairs.flat()).size).toBe(1);
  });

  it('changes nothing on a repeat, and keeps workspaces and engagements apart', async () => {
    const engagementId = await addEngagement('same', 'First');
    await addEngagement('same', 'Second');
    expect(await api().engagements.get.query({ engagementId })).toMatchObject({ title: 'First' });
    expect(await addEngagement('SAME')).not.toBe(engagementId);
    expect(await addCandidate(engagementId, 'Ada', 'same')).not.toBe(
      await addCandidate(await addEngagement(), 'Ada', 'same'),
    );

    const { workspaceId, admin } = await server.addWorkspace();
    const input = { workspaceId, title: 'Theirs', companyName: 'Other Ltd', externalId: 'same' };
    expect((await admin.api.engagements.create.mutate(input)).id).not.toBe(engagementId);
  });
});

it('finds by the outside id, but only what the caller may read', async () => {
  const { workspaceId } = server;
  const externalId = 'find';
  const engagementId = await addEngagement(externalId);
  const id = await addCandidate(engagementId, 'Ada Brandt', externalId);
  await addCandidate(engagementId, 'Ben Roth', 'find-not');
  const uid = await addAccount(externalId);
  const where = { workspaceId, externalId };
  expect((await api().engagements.list.query(where)).items).toMatchObject([{ id: engagementId, externalId }]);
  expect((await api().candidates.list.query({ engagementId, externalId })).items).toMatchObject([{ id }]);
  expect((await api().candidates.search.query(where)).items).toMatchObject([{ id, externalId }]);
  expect((await api().accounts.list.query(where)).items).toMatchObject([{ uid, externalId }]);

  const neighbour = await server.addUser('admin', { engagementId: await addEngagement() });
  expect((await neighbour.api.engagements.list.query(where)).items).toEqual([]);
  expect((await neighbour.api.candidates.search.query(where)).items).toEqual([]);
});

it('sets and removes an outside id, refuses one that is taken, and frees it on erasure', async () => {
  const externalId = 'taken';
  await addEngagement(externalId);
  const engagementId = await addEngagement();
  expect(await refusal(api().engagements.update.mutate({ engagementId, externalId }))).toMatchObject(TAKEN);

  const holder = await addCandidate(engagementId, 'Ada Brandt', externalId);
  const candidateId = await addCandidate(engagementId, 'Ben Roth');
  expect(await refusal(api().candidates.update.mutate({ candidateId, externalId }))).toMatchObject(TAKEN);
  await api().candidates.update.mutate({ candidateId: holder, externalId: null });
  await api().candidates.update.mutate({ candidateId, externalId });
  expect(await addCandidate(engagementId, 'Ben Roth', externalId)).toBe(candidateId);

  const [erased, uid] = [await addAccount(externalId), await addAccount()];
  expect(await refusal(api().accounts.update.mutate({ uid, externalId }))).toMatchObject(TAKEN);
  await api().accounts.erase.mutate({ uid: erased, confirmUid: erased });
  expect(await addAccount(externalId)).not.toBe(erased);
});

it('narrows lists to what was created or changed since a time', async () => {
  const { workspaceId } = server;
  const [engagementId, closed] = [await addEngagement(), await addEngagement()];
  const candidateId = await addCandidate(engagementId, 'Ada Brandt');
  await addCandidate(engagementId, 'Ben Roth');
  const uid = await addAccount();
  const { updatedAt } = await api().accounts.get.query({ uid: await addAccount() });
  const changedSince = new Date(Date.parse(updatedAt) + 1).toISOString();
  await sleep(3);

  await api().engagements.setClosed.mutate({ engagementId: closed, closed: true });
  await api().candidates.update.mutate({ candidateId, position: 'Buyer' });
  const added = await addCandidate(engagementId, 'Mia Wu');
  await api().credits.topUp.mutate({ uid, amount: 1, idempotencyKey: 'order-1' });

  const where = { workspaceId, changedSince };
  const people = [{ id: candidateId }, { id: added }];
  expect((await api().engagements.list.query(where)).items).toMatchObject([{ id: closed }]);
  expect((await api().candidates.list.query({ engagementId, changedSince })).items).toMatchObject(people);
  expect((await api().candidates.search.query(where)).items).toMatchObject(people);
  expect((await api().accounts.list.query(where)).items).toMatchObject([{ uid, balance: 8 }]);
  const zoneless = await refusal(
    api().accounts.list.query({ workspaceId, changedSince: '2026-05-12T10:00' }),
  );
  expect(zoneless.fields).toEqual({ changedSince: expect.stringContaining('with its zone') });
  for (const firstRun of [null, '0001-01-01T00:00:00+01:00']) {
    const { items } = await api().candidates.list.query({ engagementId, changedSince: firstRun });
    expect(items).toHaveLength(3);
  }
});

describe('an import with outside ids', () => {
  it('tells namesakes apart, follows a new name and address, and answers with every id', async () => {
    const engagementId = await addEngagement();
    const known = await addCandidate(engagementId, 'Mia Wu', undefined, 'wu@example.com');
    const list = ['Jan Roth;;1', 'Jan Roth;;2', 'Ada Brandt;ada@example.com;3', 'Mia Wu;wu@example.com;4'];
    const first = await importList(engagementId, [...list, 'Jan Roth;;2', 'Ada Brandt;ada@example.com;']);
    expect(first).toMatchObject({ created: 3, updated: 1, skipped: 2 });
    const { items } = await api().candidates.list.query({ engagementId });
    const idOf = (outside: number) => items.find(({ externalId }) => externalId === String(outside))!.id;
    expect(first.rows.map(({ candidateId }) => candidateId)).toEqual([1, 2, 3, 4, 2, 3].map(idOf));
    expect(idOf(4)).toBe(known);

    const second = await importList(engagementId, ['Jan Roth;;2', 'Ada Keller;keller@example.com;3']);
    expect(second.rows).toMatchObject([
      { status: 'existing', candidateId: idOf(2) },
      { status: 'updated', candidateId: idOf(3), changes: ['name', 'email'] },
    ]);
  });

  it("never gives one person's record to another", async () => {
    const engagementId = await addEngagement();
    const ada = await addCandidate(engagementId, 'Ada Brandt', '1', 'ada@example.com');
    await addCandidate(engagementId, 'Ben Roth', '2', 'ben@example.com');
    await addCandidate(engagementId, 'Mia Wu', '3', 'mia@example.com');
    const list = [
      'Luka Sahin;luka@example.com;1',
      'Ben Roth;ben@example.com;9',
      'Ida Wu;ada@example.com;3',
      'Jan Neu;;5',
      'Eva Alt;;5',
      'Tom Lang;;1.23457E+15',
    ];
    expect((await refusal(importList(engagementId, list))).message).toContain('Row 3: id differs.');
    const { rows } = await importList(engagementId, list, { skipErrors: true, decisions: { 2: 'new' } });
    expect(rows.map((row) => row.externalIdProblem ?? row.status)).toEqual([
      'new',
      'id_differs',
      'id_differs',
      'id_shared',
      'id_shared',
      'id_invalid',
    ]);
    expect(rows[0]).toMatchObject({ maybe: [{ id: ada }] });
    expect((await api().candidates.list.query({ engagementId })).items).toMatchObject([
      { name: 'Ada Brandt', externalId: '1' },
      { name: 'Ben Roth', externalId: '2' },
      { name: 'Mia Wu', externalId: '3' },
      { name: 'Luka Sahin', externalId: null },
    ]);
  });
});
