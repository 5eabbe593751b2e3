import { fromPlainText } from '@postern/contract/rich-text';
import { beforeAll, expect, it } from 'vitest';
import { refusal } from '../../../testing/clients.ts';
import { jobsDone } from '../../../testing/jobs.ts';
import type { TestUser } from '../../../testing/server.ts';
import { useServer } from '../../../testing/use-server.ts';
import { releaseBatch } from '../reports/release-job.ts';
import { seedAgreed } from '../reports/reports.fixture.ts';
import { findStanding } from '../reports/standings.ts';

type Ref = { audience: 'candidate' | 'company'; targetId: string };

const server = useServer();
let reviewer: TestUser;

beforeAll(async () => {
  reviewer = await server.addUser('write');
  await server.owner.api.approvals.setRule.mutate({ workspaceId: server.workspaceId, isRequired: true });
});

const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;
const approvalOf = async (ref: Ref) => (await server.owner.api.approvals.get.query(ref)).approval!;
const release = (ref: Ref) => server.owner.api.reports.release.mutate(ref);
const write = (candidateId: string, texts: object, { api } = server.owner) =>
  api.texts.save.mutate({ candidateId, texts });

async function ask(ref: Ref) {
  await server.owner.api.approvals.request.mutate({ ...ref, reviewerId: reviewer.id });
  return { ...ref, fingerprint: (await approvalOf(ref)).fingerprint };
}

async function waitingIn(engagementId: string) {
  const lines = await reviewer.api.approvals.waiting.query({ workspaceId: server.workspaceId });
  return lines
    .filter((line) => line.engagementId === engagementId)
    .map(({ step, waitsFor, count }) => [step, waitsFor?.id, count]);
}

it('releases exactly the approved version, and a later change needs a new approval', async () => {
  const { ada, engagementId } = await seedAgreed(server);
  const { owner } = server;
  expect(await reasonOf(release(ada.ref))).toBe('approval_missing');
  const first = await ask(ada.ref);
  expect(await waitingIn(engagementId)).toEqual([['approve', reviewer.id, 1]]);

  await reviewer.api.approvals.return.mutate({ ...first, comment: 'Too curt.' });
  expect(await approvalOf(ada.ref)).toMatchObject({ status: 'returned', comment: 'Too curt.' });
  expect(await waitingIn(engagementId)).toEqual([['revise', owner.id, 1]]);
  expect(await reasonOf(release(ada.ref))).toBe('approval_missing');

  await write(ada.id, { summary: fromPlainText('Kinder') });
  const second = await ask(ada.ref);
  expect(await reasonOf(reviewer.api.approvals.approve.mutate(first))).toBe('report_changed');
  await reviewer.api.approvals.approve.mutate(second);
  expect(await waitingIn(engagementId)).toEqual([['release', owner.id, 1]]);

  await write(ada.id, { summary: fromPlainText('Slipped in') });
  expect(await reasonOf(release(ada.ref))).toBe('approval_missing');
  expect(await waitingIn(engagementId)).toEqual([['ask_again', owner.id, 1]]);

  await write(ada.id, { summary: fromPlainText('Kinder'), risks: fromPlainText('Not in her report') });
  await ada.release();
  expect((await ada.read())!.fingerprint).toBe(second.fingerprint);
  expect(await waitingIn(engagementId)).toEqual([]);

  await owner.api.reports.withdraw.mutate(ada.ref);
  expect(await reasonOf(release(ada.ref))).toBe('approval_missing');
});

it('lets nobody approve who asked, wrote last, only reads or is a service', async () => {
  const { ada } = await seedAgreed(server);
  const { owner, workspaceId } = server;
  const [writer, reader] = [await server.addUser('write'), await server.addUser('read')];
  const service = await owner.api.services.create.mutate({ workspaceId, name: 'Made-up HR', level: 'write' });
  await write(ada.id, { summary: fromPlainText('By the writer') }, writer);
  for (const { id } of [owner, writer, reader, service]) {
    expect(await reasonOf(owner.api.approvals.request.mutate({ ...ada.ref, reviewerId: id }))).toBe(
      'reviewer_unfit',
    );
  }
  const version = await ask(ada.ref);
  expect(await reasonOf(owner.api.approvals.approve.mutate(version))).toBe('approval_by_author');
  expect(await reasonOf(writer.api.approvals.approve.mutate(version))).toBe('approval_by_author');
  expect(await reasonOf(reader.api.approvals.approve.mutate(version))).toBe('forbidden');
  expect(await reasonOf(writer.api.approvals.setRule.mutate({ workspaceId, isRequired: false }))).toBe(
    'forbidden',
  );
  expect((await approvalOf(ada.ref)).status).toBe('waiting');
});

it.each([false, true])(
  'releases only the approved ones of all (in the background: %s)',
  async (inBackground) => {
    const { ada, ben, company, engagementId } = await seedAgreed(server);
    const { api } = server.owner;
    const releaseAll = () => api.reports.releaseAll.mutate({ engagementId, inBackground });
    expect(await reasonOf(releaseAll())).toBe('approval_missing');
    expect(await api.approvals.requestAll.mutate({ engagementId, reviewerId: reviewer.id })).toEqual({
      count: 3,
      skippedCount: 0,
    });
    for (const approval of (await api.approvals.list.query({ engagementId })).approvals) {
      await reviewer.api.approvals.approve.mutate(approval);
    }
    await write(ben.id, { summary: fromPlainText('Changed afterwards') });

    expect(await api.reports.due.query({ engagementId })).toMatchObject({
      company: null,
      unapprovedCount: 2,
    });
    expect(await releaseAll()).toEqual({ count: 1 });
    await jobsDone(server);
    expect(await ada.read()).toMatchObject({ version: 1 });
    expect([await ben.read(), await company.read()]).toEqual([null, null]);
  },
);

it('holds back a queued report whose approval is taken back before its turn', async () => {
  const { ada, engagementId } = await seedAgreed(server);
  const version = await ask(ada.ref);
  await reviewer.api.approvals.approve.mutate(version);
  const targets = [(await findStanding(server.scope, engagementId, ada.id))!];
  await reviewer.api.approvals.return.mutate({ ...version, comment: 'Wait.' });
  expect(await releaseBatch(server.scope, engagementId, targets)).toBe(0);
});

it('lets a colleague take an approval back until the release', async () => {
  const { ada, engagementId } = await seedAgreed(server);
  const version = await ask(ada.ref);
  await reviewer.api.approvals.approve.mutate(version);
  await reviewer.api.approvals.return.mutate({ ...version, comment: 'On second thoughts.' });
  expect(await reasonOf(server.owner.api.reports.releaseAll.mutate({ engagementId }))).toBe(
    'approval_missing',
  );
});
