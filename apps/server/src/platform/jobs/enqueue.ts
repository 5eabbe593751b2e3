import { z } from 'zod';
import type { Scope } from '../db/scope.ts';
import type { Job } from './define-job.ts';

// A name, an address or a token in a payload would outlive its erasure.
const idsOnly = z.record(
  z.string(),
  z.union([z.uuid(), z.string().regex(/^[a-z_]{1,32}$/), z.number(), z.boolean(), z.null()]),
);

/** Queues one job for each payload. Inside `scope.transact`, they commit or roll back with the change. */
export async function enqueue<Payload>(
  { db, workspaceId, actorId }: Scope,
  job: Job<Payload>,
  payloads: Payload | Payload[],
): Promise<void> {
  if (actorId === null) throw new Error(`The job ${job.name} needs a user to run for`);
  await db.pendingJob.createMany({
    data: [payloads].flat().map((payload) => ({
      workspaceId,
      userId: actorId,
      name: job.name,
      payload: idsOnly.parse(job.payload.parse(payload)),
    })),
  });
}
