import type { PrismaClient } from '../../generated/prisma/client.ts';
import type { AnyJob } from './define-job.ts';

/** Gives each workspace the daily jobs that it lacks. Such a row stays, and moves on by a day after each run. */
export async function scheduleDailyJobs(prisma: PrismaClient, jobs: AnyJob[]): Promise<void> {
  const workspaces = await prisma.workspace.findMany({ select: { id: true } });
  const daily = jobs.filter((job) => job.kind === 'daily');
  await prisma.pendingJob.createMany({
    data: workspaces.flatMap(({ id }) =>
      daily.map(({ name }) => ({ id: `${name}:${id}`, name, workspaceId: id })),
    ),
    skipDuplicates: true,
  });
}
