import { atLeast } from '@postern/guards';
import type { PendingJob } from '../../generated/prisma/client.ts';
import type { Grant } from '../access/find-grant.ts';
import type { Services } from '../services.ts';
import { installationOf, workspaceOf } from '../unbound.ts';
import type { AnyJob, DailyJob, GiveUpCause, Job } from './define-job.ts';

type Outcome = 'done' | GiveUpCause;

const DAY_MS: number = 24 * 60 * 60 * 1000;

async function currentGrant(
  services: Services,
  job: Job,
  { userId, workspaceId, payload }: PendingJob,
): Promise<Grant | null> {
  const { user } = installationOf(services, null).db;
  if (!userId || !(await user.count({ where: { id: userId, disabledAt: null } }))) return null;
  const grant = await services.findGrant(userId, job.target.pick(job.payload.parse(payload)));
  return grant?.workspaceId === workspaceId && atLeast(grant.level, job.level) ? grant : null;
}

async function runForUser(services: Services, job: Job, pending: PendingJob): Promise<Outcome> {
  if (pending.restored && !job.runsAfterRestore) return 'restored';
  const place = await currentGrant(services, job, pending);
  if (!place) return 'access_lost';
  const { publicUrl, mailer } = services;
  const scope = workspaceOf(services, pending.workspaceId, pending.userId);
  await job.run({ scope, place, publicUrl, mailer }, job.payload.parse(pending.payload));
  return 'done';
}

async function runDaily(services: Services, job: DailyJob, pending: PendingJob): Promise<Outcome> {
  await job.run(workspaceOf(services, pending.workspaceId, null));
  return 'done';
}

function finish(services: Services, job: AnyJob, pending: PendingJob, outcome: Outcome): Promise<void> {
  const where = { id: pending.id, ticket: pending.ticket };
  return workspaceOf(services, pending.workspaceId, null).transact(async (scope) => {
    if (job.kind === 'daily') {
      const dueAt = new Date(Date.now() + DAY_MS);
      await scope.db.pendingJob.updateMany({
        where,
        data: { ticket: null, notBefore: null, attempts: 0, dueAt },
      });
      return;
    }
    const { count } = await scope.db.pendingJob.deleteMany({ where });
    if (count && outcome !== 'done') await job.onGiveUp?.(scope, job.payload.parse(pending.payload), outcome);
  });
}

/** One attempt at a claimed job. Resolves to whether the job has ended. */
export async function execute(services: Services, job: AnyJob, pending: PendingJob): Promise<boolean> {
  const { id: jobId, attempts, userId, workspaceId } = pending;
  const log = services.log.child({ job: job.name, jobId, userId, workspaceId });

  let outcome: Outcome = 'failed';
  try {
    // Past the last attempt, which crashed, the job is only given up.
    if (attempts <= job.retries + 1) {
      outcome = await (job.kind === 'daily'
        ? runDaily(services, job, pending)
        : runForUser(services, job, pending));
    }
  } catch (err) {
    log.error({ err, attempt: attempts }, 'An attempt at a job failed');
    if (attempts <= job.retries) return false;
  }
  await finish(services, job, pending, outcome);
  log[outcome === 'done' ? 'info' : 'warn']({ outcome }, 'A job has ended');
  return true;
}
