import { setTimeout as sleep } from 'node:timers/promises';
import { EVENT_TYPES, EVENTS_KEPT_DAYS } from '@postern/contract/events';
import { lacks } from '@postern/testkit/programs';
import { expect, it, onTestFinished } from 'vitest';
import { backUp, restart, start } from '../../../platform/backups/backups.fixture.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { installationOf } from '../../../platform/unbound.ts';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import { seedCandidate, seedDocument } from '../../../testing/seed.ts';
import { seedConsensus, seedPlan } from '../../../testing/seed-assessment.ts';
import { seedAccount, seedOffer, signInCustomer } from '../../../testing/seed-customer.ts';
import { startTestServer, type TestServer } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { purgeEvents } from './purge-events.ts';
import { recordEvents } from './record-events.ts';

const server = useServer();

/** Reads as a program would: each call gives what is new since the last. */
async function follow() {
  let cursor: string | undefined;
  async function next({ owner, workspaceId }: TestServer = server) {
    const events = [];
    for (let hasMore = true; hasMore; ) {
      const { items, nextCursor } = await owner.api.events.list.query({ workspaceId, cursor, limit: 5 });
      events.push(...items);
      cursor = items.at(-1)?.id ?? cursor;
      hasMore = nextCursor !== null;
    }
    return events;
  }
  await next();
  return next;
}

const record = (scope: Scope, uid: string) =>
  recordEvents(scope, [{ type: 'account.erased', data: { uid } }]);

it('tells of each thing that matters outside, once and with ids only', async () => {
  const next = await follow();
  const { owner, workspaceId } = server;
  const { api } = owner;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const ids = { workspaceId, engagementId, candidateId };
  const recipient = { audience: 'candidate', targetId: candidateId } as const;
  const document = { documentId: await seedDocument(owner, candidateId), audience: 'candidate' } as const;
  await api.documents.release.mutate(document);
  await api.documents.release.mutate(document);
  const link = await api.links.issue.mutate(recipient);
  const holder = server.holderOf(link.url);
  for (const _time of [1, 2])
    await (await holder.fetch(`/portal/files/candidate/documents/${document.documentId}`)).text();
  await api.documents.withdraw.mutate(document);
  await api.documents.withdraw.mutate(document);
  await api.documents.delete.mutate(document);
  await api.briefing.save.mutate({ engagementId, asksConsent: true });
  for (const isGiven of [true, false]) await api.briefing.recordConsent.mutate({ candidateId, isGiven });
  await seedPlan(owner, engagementId);
  await seedConsensus(owner, candidateId);
  await api.reports.release.mutate(recipient);
  await jobsDone(server);
  await holder.api.candidate.report.query();
  await api.reports.withdraw.mutate(recipient);
  await api.consensus.reopen.mutate({ candidateId });
  const uid = await seedAccount(server, 6);
  const { item } = await seedOffer(server, uid);
  await (await signInCustomer(server, uid)).buy(item);
  await api.accounts.erase.mutate({ uid, confirmUid: uid });
  await api.engagements.delete.mutate({ engagementId });

  const events = await next();
  expect(events.map(({ type, data }) => [type, data])).toMatchObject([
    ['document.released', { ...ids, ...document }],
    ['report.read', { ...ids, ...document, linkId: link.id, reportId: null }],
    ['document.withdrawn', { ...ids, ...document }],
    ['document.deleted', ids],
    ['consent.given', ids],
    ['consent.withdrawn', ids],
    ['result.agreed', ids],
    ['report.released', { ...ids, version: 1 }],
    ['report.read', { ...ids, reportId: expect.any(String), documentId: null }],
    ['report.withdrawn', { ...ids, version: 1 }],
    ['result.reopened', ids],
    ['purchase.completed', { uid }],
    ['account.balance_low', { uid }],
    ['account.erased', { uid }],
    ['candidate.erased', ids],
    ['engagement.deleted', { engagementId }],
  ]);
  expect(new Set([...events.map(({ type }) => type), 'workspace.restored'])).toEqual(new Set(EVENT_TYPES));
  expect(JSON.stringify(events)).not.toMatch(/example|team lead|\.pdf/i);
});

it('tells of a low balance when it crosses the threshold, and at 0', async () => {
  const next = await follow();
  const { api } = server.owner;
  await api.events.updateSettings.mutate({ workspaceId: server.workspaceId, lowBalanceAt: 2 });
  const uid = await seedAccount(server, 4);
  const counts = [];
  for (const idempotencyKey of ['to 3', 'to 2', 'to 1', 'to 0']) {
    await api.credits.charge.mutate({ uid, amount: 1, idempotencyKey });
    counts.push((await next()).length);
  }
  expect(counts).toEqual([0, 1, 0, 1]);
});

it('tells nothing of a change that is rolled back', async () => {
  const next = await follow();
  const change = server.scope.transact(async (scope) => {
    await record(scope, 'undone');
    throw new Error('Made-up failure');
  });
  await expect(change).rejects.toThrow('Made-up failure');
  expect(await next()).toEqual([]);
});

it.skipIf(lacks('postgres'))('skips nothing when two replicas commit out of order', async () => {
  const second = await startTestServer({ storage: server.storage });
  onTestFinished(second.close);
  const next = await follow();
  await server.scope.transact(async (scope) => {
    await record(scope, 'begun first');
    await record(second.scope, 'begun second');
    expect(await next(second)).toMatchObject([{ data: { uid: 'begun second' } }]);
  });
  expect(await next()).toMatchObject([{ data: { uid: 'begun first' } }]);

  const uids = Array.from({ length: 60 }, (_, index) => `racing ${index}`);
  const replicaFor = (index: number) => (index % 2 ? server : second);
  let isWriting = true;
  const writing = Promise.all(
    uids.map((uid, index) =>
      replicaFor(index).scope.transact(async (scope) => {
        await record(scope, uid);
        await sleep((index * 37) % 80);
      }),
    ),
  ).finally(() => {
    isWriting = false;
  });
  const seen = [];
  for (let turn = 0; isWriting; turn++) seen.push(...(await next(replicaFor(turn))));
  await writing;
  seen.push(...(await next()));
  expect(seen.map(({ data }) => 'uid' in data && data.uid).sort()).toEqual(uids.sort());
});

it('refuses a cursor behind which events were purged, and one that is none', async () => {
  const { admin, workspaceId } = await server.addWorkspace();
  const installation = installationOf(server.services, null);
  const list = (cursor?: string) => admin.api.events.list.query({ workspaceId, cursor });
  for (const uid of ['first', 'second']) await record(installation.within(workspaceId), uid);
  const { items } = await list();
  expect(items).toHaveLength(2);
  const limit = new Date(Date.now() - EVENTS_KEPT_DAYS * 86_400_000);
  await server.prisma.event.updateMany({ where: { workspaceId }, data: { createdAt: new Date(0) } });
  await purgeEvents(installation, { lt: limit });

  expect(await refusal(list(items[0]!.id))).toMatchObject({ reason: 'cursor_expired' });
  expect((await list(items[1]!.id)).items).toEqual([]);
  expect(await refusal(list('yesterday'))).toMatchObject({ httpStatus: 400 });
});

it('tells of a restore, and again of what was taken away since the backup', async () => {
  const own = await start();
  const { owner, workspaceId } = own;
  const { api } = owner;
  const { engagementId, candidateId } = await seedCandidate(owner, workspaceId);
  const document = { documentId: await seedDocument(owner, candidateId), audience: 'candidate' } as const;
  await api.documents.release.mutate(document);
  await api.briefing.save.mutate({ engagementId, asksConsent: true });
  await api.briefing.recordConsent.mutate({ candidateId, isGiven: true });
  const add = async (name: string) => (await api.candidates.create.mutate({ engagementId, name })).id;
  const early = await add('In Backup');
  const uid = await seedAccount(own);
  const cursor = (await api.events.list.query({ workspaceId })).items.at(-1)!.id;
  const path = await backUp(own);

  const late = await add('Added Later');
  await api.documents.withdraw.mutate(document);
  await api.briefing.recordConsent.mutate({ candidateId, isGiven: false });
  for (const id of [early, late]) await api.candidates.delete.mutate({ candidateId: id });
  await api.accounts.erase.mutate({ uid, confirmUid: uid });

  const { restored } = await restart(own, path);
  const { items } = await restored.owner.api.events.list.query({ workspaceId, cursor });
  expect(items.map(({ type, data }) => [type, data])).toMatchObject([
    ['workspace.restored', { workspaceId }],
    ['document.withdrawn', { ...document, engagementId, candidateId }],
    ['consent.withdrawn', { candidateId }],
    ['candidate.erased', { candidateId: early }],
    ['candidate.erased', { engagementId, candidateId: late }],
    ['account.erased', { uid }],
  ]);
});
