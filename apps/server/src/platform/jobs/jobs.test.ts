import { setTimeout as sleep } from 'node:timers/promises';
import { candidateRef } from '@postern/contract/common';
import { lacks } from '@postern/testkit/programs';
import { afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { dumpTables } from '../../testing/dump.ts';
import { jobsDone } from '../../testing/jobs.ts';
import { seedCandidate } from '../../testing/seed.ts';
import { startTestServer } from '../../testing/server.ts';
import { useServer } from '../../testing/use-server.ts';
import { CANDIDATE } from '../access/targets.ts';
import { workspaceOf } from '../unbound.ts';
import type { Job } from './define-job.ts';
import { defineDailyJob, defineJob } from './define-job.ts';
import { enqueue } from './enqueue.ts';
import { claimJob, markJobsRestored, retryLater, scheduleDailyJobs } from './queue.ts';
import { startWorkers } from './start-workers.ts';

let events: unknown[];
let work: Job<{ candidateId: string }>['run'];
const job = defineJob({
  name: 'probe',
  payload: candidateRef,
  level: 'write',
  target: CANDIDATE,
  retries: 2,
  retryDelaySeconds: 0,
  run: (context, payload) => work(context, payload),
  onGiveUp: async (_scope, _payload, cause) => events.push(cause),
});

beforeEach(() => {
  events = [];
  work = async () => void events.push('ran');
});

describe('the executor', () => {
  const server = useServer();
  const stops: (() => Promise<void>)[] = [];
  let candidateId: string;
  const scopeOf = (userId = server.owner.id) => workspaceOf(server.services, server.workspaceId, userId);
  async function runJobs(...jobs: Parameters<typeof startWorkers>[1]) {
    stops.push(startWorkers(server.services, jobs));
    await jobsDone(server);
  }
  beforeAll(async () => {
    ({ candidateId } = await seedCandidate(server.owner, server.workspaceId));
  });
  afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

  it('carries the user and the workspace, and runs only what was committed', async () => {
    work = async ({ scope, place }) =>
      void events.push([scope.actorId, scope.workspaceId, place.candidateId]);
    const failing = scopeOf().transact(async (scope) => {
      await enqueue(scope, job, { candidateId });
      throw new Error('rolled back');
    });
    await expect(failing).rejects.toThrow('rolled back');
    await scopeOf().transact((scope) => enqueue(scope, job, { candidateId }));
    await runJobs(job);
    expect(events).toEqual([[server.owner.id, server.workspaceId, candidateId]]);
  });

  it("can neither read nor write another tenant's rows", async () => {
    const { admin, workspaceId } = await server.addWorkspace();
    const foreign = await seedCandidate(admin, workspaceId, 'Foreign Example');
    const where = { id: foreign.candidateId };
    work = async ({ scope: { db } }) => {
      events.push(await db.candidate.findFirst({ where }));
      events.push(await db.candidate.updateMany({ where, data: { name: 'Changed' } }));
      events.push(await db.candidate.deleteMany({ where }));
      const data = { workspaceId, engagementId: foreign.engagementId, name: 'Planted' };
      events.push(await (async () => db.candidate.create({ data }))().catch(() => 'refused'));
    };
    await enqueue(scopeOf(), job, { candidateId });
    await runJobs(job);
    expect(events).toEqual([null, { count: 0 }, { count: 0 }, 'refused']);

    events = [];
    await enqueue(scopeOf(admin.id), job, { candidateId: foreign.candidateId });
    await jobsDone(server);
    expect(events).toEqual(['access_lost']);
  });

  it('stops when its user was removed, lowered or disabled', async () => {
    const [removed, lowered, disabled] = await Promise.all(
      [1, 2, 3].map(async () => (await server.addUser('write')).id),
    );
    for (const userId of [removed, lowered, disabled]) await enqueue(scopeOf(userId), job, { candidateId });
    await server.prisma.permission.deleteMany({ where: { userId: removed } });
    await server.prisma.permission.updateMany({ where: { userId: lowered }, data: { level: 'read' } });
    await server.prisma.user.update({ where: { id: disabled }, data: { disabledAt: new Date() } });
    await runJobs(job);
    expect(events).toEqual(['access_lost', 'access_lost', 'access_lost']);
  });

  it('checks again before a retry', async () => {
    const { id: userId } = await server.addUser('write');
    work = async () => {
      events.push('ran');
      await server.prisma.permission.deleteMany({ where: { userId } });
      throw new Error('Try again');
    };
    await enqueue(scopeOf(userId), job, { candidateId });
    await runJobs(job);
    expect(events).toEqual(['ran', 'access_lost']);
  });

  it('retries, gives up, and stores nothing of the error', async () => {
    work = async () => {
      events.push('ran');
      throw new Error('550 mara@example.com is unknown');
    };
    await enqueue(scopeOf(), job, { candidateId });
    await runJobs(job);
    expect(events).toEqual(['ran', 'ran', 'ran', 'failed']);
    expect(await dumpTables(server.database)).not.toContain('mara@example.com');
  });

  it('waits twice as long before each retry', async () => {
    const patient = { ...job, name: 'patient', retryDelaySeconds: 100 };
    await enqueue(scopeOf(), patient, { candidateId });
    const waits = [];
    for (const _attempt of [1, 2]) {
      await retryLater(server.database, patient, (await claimJob(server.database, patient))!);
      expect(await claimJob(server.database, patient)).toBeUndefined();
      const { notBefore } = await server.prisma.pendingJob.findFirstOrThrow({ where: { name: 'patient' } });
      waits.push(Math.round((notBefore!.getTime() - Date.now()) / 100_000));
      await server.prisma.pendingJob.updateMany({ data: { notBefore: null } });
    }
    await server.prisma.pendingJob.deleteMany({ where: { name: 'patient' } });
    expect(waits).toEqual([1, 2]);
  });

  it('gives up a job whose every attempt crashed its replica', async () => {
    await enqueue(scopeOf(), job, { candidateId });
    for (const _attempt of [1, 2, 3]) await claimJob(server.database, { ...job, timeoutSeconds: -1 });
    await runJobs(job);
    expect(events).toEqual(['failed']);
  });

  it('refuses a payload that holds more than ids', async () => {
    const chatty = defineJob({ ...job, payload: candidateRef.extend({ to: z.string() }) });
    await expect(enqueue(scopeOf(), chatty, { candidateId, to: 'mara@example.com' })).rejects.toThrow(
      z.ZodError,
    );
  });

  it.skipIf(lacks('postgres'))('runs each job once when two replicas work', async () => {
    await enqueue(scopeOf(), job, Array(20).fill({ candidateId }));
    await Promise.all([runJobs({ ...job, concurrency: 3 }), runJobs({ ...job, concurrency: 3 })]);
    expect(events).toHaveLength(20);
  });

  it.skipIf(lacks('postgres'))(
    'takes over from a replica that died, once the attempt’s time is up',
    async () => {
      const brief = { ...job, name: 'brief', timeoutSeconds: 1 };

      await enqueue(scopeOf(), brief, { candidateId });
      expect(await claimJob(server.database, brief)).toMatchObject({ attempts: 1 });
      expect(await claimJob(server.database, brief)).toBeUndefined();
      await sleep(1100);
      await runJobs(brief);
      expect(events).toEqual(['ran']);
    },
  );

  it('gives up a job out of a backup, unless it may run again', async () => {
    const repeatable = { ...job, name: 'repeatable', runsAfterRestore: true };
    await enqueue(scopeOf(), job, { candidateId });
    await enqueue(scopeOf(), repeatable, { candidateId });
    await markJobsRestored(server.database);
    await runJobs(job, repeatable);
    expect(events.sort()).toEqual(['ran', 'restored']);
  });

  it('runs a daily job once a day in each workspace, for no user', async () => {
    const daily = defineDailyJob({
      name: 'daily',
      run: async (scope) => events.push([scope.workspaceId, scope.actorId]),
    });
    await scheduleDailyJobs(server.database, [daily]);
    await runJobs(daily);
    await scheduleDailyJobs(server.database, [daily]);
    await jobsDone(server);
    const workspaces = await server.prisma.workspace.findMany({ orderBy: { id: 'asc' } });
    expect(events.sort()).toEqual(workspaces.map(({ id }) => [id, null]));
    const next = await server.prisma.pendingJob.findFirstOrThrow({ where: { name: 'daily' } });
    expect((next.dueAt.getTime() - Date.now()) / 3_600_000).toBeCloseTo(24, 0);
  });
});

it('finishes waiting and interrupted jobs after a restart of the embedded database', async () => {
  const before = await startTestServer({ embedded: true });

  const { candidateId } = await seedCandidate(before.owner, before.workspaceId);
  const scope = workspaceOf(before.services, before.workspaceId, before.owner.id);
  await enqueue(scope, job, [{ candidateId }, { candidateId }]);
  expect(await claimJob(before.database, job)).toBeDefined();
  await enqueue(scope, job, { candidateId });
  await before.close();

  const after = await startTestServer({ storage: before.storage });
  const stop = startWorkers(after.services, [job]);
  await jobsDone(after).finally(() => stop().then(after.close));
  expect(events).toEqual(['ran', 'ran', 'ran']);
}, 180_000);
