import { setTimeout as sleep } from 'node:timers/promises';
import type { TestServer } from './server.ts';

/** Waits until every job that is due has ended, retries included. */
export async function jobsDone({ prisma }: Pick<TestServer, 'prisma'>) {
  while (await prisma.pendingJob.count({ where: { dueAt: { lte: new Date() } } })) await sleep(50);
}
