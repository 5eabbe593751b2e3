import { randomUUID } from 'node:crypto';
import { engagementRef, id } from '@postern/contract/common';
import type { z } from 'zod';
import { ENGAGEMENT } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineStatement } from '../../../platform/db/shared-query.ts';
import { defineJob, type Job } from '../../../platform/jobs/define-job.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { BATCH_SIZE } from './batches.ts';
import { draftReports } from './draft-reports.ts';
import { freezeVersions, lockUnchanged } from './freeze-versions.ts';
import type { Target } from './standings.ts';

const payload = engagementRef.extend({ runId: id });

// One value for the whole list, since Prisma would take a second over thousands of rows.
const QUEUE = defineStatement<'engagementId' | 'runId' | 'targets', object>(
  'queue-reports',
  ['engagementId', 'runId', 'targets'],
  `INSERT INTO "QueuedReport" ("workspaceId", "engagementId", "runId", "targetId", basis)
   SELECT "workspaceId", "engagementId", "runId", target.*
   FROM asked, json_to_recordset(targets::json) AS target("targetId" text, basis text)
   ON CONFLICT ("targetId") DO UPDATE SET "runId" = excluded."runId", basis = excluded.basis
   RETURNING 1 AS position`,
);

/** Freezes those of the targets that have neither changed nor been withdrawn. `take` may narrow them, under the lock. */
export async function releaseBatch(
  scope: Scope,
  engagementId: string,
  targets: Target[],
  take: (scope: Scope) => Promise<Target[]> = async () => targets,
): Promise<number> {
  const drafts = await draftReports(scope, engagementId, targets);
  async function commit(scope: Scope): Promise<number> {
    await lockEngagement(scope, engagementId);
    const unchanged = await lockUnchanged(scope, engagementId, await take(scope));
    return freezeVersions(
      scope,
      unchanged.filter(({ isWithdrawn }) => !isWithdrawn),
      drafts,
    );
  }
  return scope.inTurn(() => scope.transact(commit));
}

/** Each job freezes one batch and queues the next, so that its user's access is checked all along. */
export const releaseReportsJob: Job<z.infer<typeof payload>> = defineJob<z.infer<typeof payload>>({
  name: 'release-reports',
  payload,
  level: 'write',
  target: ENGAGEMENT,
  async run({ scope }, run) {
    const batch = await scope.db.queuedReport.findMany({ where: run, take: BATCH_SIZE });
    if (batch.length === 0) return;
    await releaseBatch(scope, run.engagementId, batch, async (scope) => {
      // A withdrawal may have taken some off the queue meanwhile.
      const where = { ...run, targetId: { in: batch.map(({ targetId }) => targetId) } };
      const waiting = await scope.db.queuedReport.findMany({ where });
      await scope.db.queuedReport.deleteMany({ where });
      if (batch.length === BATCH_SIZE) await enqueue(scope, releaseReportsJob, run);
      return waiting;
    });
  },
  onGiveUp: ({ db }, run) => db.queuedReport.deleteMany({ where: run }),
});

/** Returns how many are now on their way. */
export function queueReports(scope: Scope, engagementId: string, targets: Target[]): Promise<number> {
  const run = { engagementId, runId: randomUUID() };
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    await enqueue(scope, releaseReportsJob, run);
    return (await scope.ask(QUEUE, { ...run, targets: JSON.stringify(targets, ['targetId', 'basis']) }))
      .length;
  });
}
