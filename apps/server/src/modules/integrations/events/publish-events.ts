import type { Scope } from '../../../platform/db/scope.ts';
import { defineStatement } from '../../../platform/db/shared-query.ts';
import { queueDeliveries } from '../webhooks/queue-deliveries.ts';

const BATCH_SIZE = 500;

// Places start from the clock, so that those given after a restore lie behind every cursor from before it.
const GIVE_PLACES = defineStatement<never, { id: string; type: string; place: string }>(
  'give-events-places',
  [],
  `UPDATE "Event" e
   SET sequence = greatest(f."lastSequence", (extract(epoch FROM now()) * 1e6)::bigint) + waiting.rank
   FROM asked JOIN "EventFeed" f USING ("workspaceId"), LATERAL (
     SELECT id, row_number() OVER (ORDER BY "createdAt", id) AS rank FROM "Event"
     WHERE "workspaceId" = asked."workspaceId" AND sequence IS NULL
     ORDER BY "createdAt", id LIMIT ${BATCH_SIZE}
   ) waiting
   WHERE e.id = waiting.id RETURNING asked.position, e.id, e.type, e.sequence::text AS place`,
);

/** Holds the feed until the transaction ends, so places become visible in their order. */
export async function lockFeed(scope: Scope): Promise<void> {
  const { db, workspaceId } = scope;
  await db.eventFeed.createMany({ data: { workspaceId }, skipDuplicates: true });
  await scope.lock('EventFeed', { workspaceId });
}

function publishBatch(scope: Scope): Promise<number> {
  return scope.transact(async (scope) => {
    await lockFeed(scope);
    const placed = await scope.ask(GIVE_PLACES, {});
    const events = placed.toSorted((first, second) => Number(BigInt(first.place) - BigInt(second.place)));
    const last = events.at(-1);
    if (!last) return 0;
    await scope.db.eventFeed.updateMany({ data: { lastSequence: BigInt(last.place) } });
    await queueDeliveries(scope, events);
    return events.length;
  });
}

/**
 * Gives the committed events their places in the feed, and hands them to the webhooks. A number taken at the
 * time of writing would not do: its transaction may commit after a reader has passed that number.
 */
export async function publishEvents(scope: Scope): Promise<void> {
  if (!(await scope.db.event.findFirst({ where: { sequence: null }, select: { id: true } }))) return;
  let count = BATCH_SIZE;
  while (count === BATCH_SIZE) count = await publishBatch(scope);
}
