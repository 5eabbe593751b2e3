import { atLeast } from '@postern/guards';
import type { PendingJob } from '../../generated/prisma/client.ts';
import type { Grant } from '../access/find-grant.ts';
import { workspaceScope } from '../db/scope.ts';
import type { Services } from '../services.ts';
import type { AnyJob, DailyJob, GiveUpCause, Job } from './define-job.ts';

type Outcome = 'done' | GiveUpCause;

const DAY_MS: number = 24 * 60 * 60 * 1000;

async function currentGrant(
  { prisma, findGrant }: Services,
  job: Job,
  { userId, workspaceId, payload }: PendingJob,
): Promise<Grant | null> {
  if (!userId || !(await prisma.user.count({ where: { id: userId, disabledAt: null } }))) return null;
  const grant = await findGrant(userId, job.target.pick(job.payload.parse(payload)));
  return grant?.workspaceId === workspaceId && atLeast(grant.level, job.level) ? grant : null;
}

async function runForUser(services: Services, job: Job, pending: PendingJob): Promise<Outcome> {
  if (pending.restored && !job.runsAfterRestore) return 'restored';
  const place = await currentGrant(services, job, pending);
  if (!place) return 'access_lost';
  const { prisma, publicUrl, mailer } = services;
  const scope = workspaceScope(prisma, pending.workspaceId, pending.userId);
  await job.run({ scope, place, publicUrl, mailer }, job.payload.parse(pending.payload));
  return 'done';
}

async function runDaily({ prisma }: Services, job: DailyJob, pending: PendingJob): Promise<Outcome> {
  await job.run(workspaceScope(prisma, pending.workspaceId, null));
  return 'done';
}

function finish({ prisma }: Services, job: AnyJob, pending: PendingJob, outcome: Outcome): Promise<void> {
  const where = { id: pending.id, ticket: pending.ticket };
  return workspaceScope(prisma, pending.workspaceId, null).transact(async (scope) => {
    if (job.kind === 'daily') {
      const dueAt = new Date(Date.now() + DAY_MS);
      await scope.db.pendingJob.updateMany({ where, data: { ticket: null, dueAt } });
      return;
    }
    const { count } = await scope.db.pendingJob.deleteMany({ where });
    if (count && outcome !== 'done') await job.onGiveUp?.(scope, job.payload.parse(pending.payload), outcome);
  });
}

/** One attempt at the job behind a ticket. Resolves to whether the job has ended. */
export async function execute(
  services: Services,
  job: AnyJob,
  ticket: string,
  earlierAttempts: number,
): Promise<boolean> {
  const pending = await services.prisma.pendingJob.findUnique({ where: { ticket } });
  if (!pending) return true;
  const { id: jobId, userId, workspaceId } = pending;
  const log = services.log.child({ job: job.name, jobId, userId, workspaceId });

  let outcome: Outcome = 'failed';
  try {
    if (earlierAttempts <= job.retries) {
      outcome = await (job.kind === 'daily'
        ? runDaily(services, job, pending)
        : runForUser(services, job, pending));
    }
  } catch (err) {
    log.error({ err, attempt: earlierAttempts + 1 }, 'An attempt at a job failed');
    if (earlierAttempts < job.retries) return false;
  }
  await finish(services, job, pending, outcome);
  log[outcome === 'done' ? 'info' : 'warn']({ outcome }, 'A job has ended');
  return true;
}
