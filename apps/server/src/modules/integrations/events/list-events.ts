import type { Page } from '@postern/contract/common';
import { EVENT_ID, type FeedEvent, type ListEventsInput } from '@postern/contract/events';
import type { Event } from '../../../generated/prisma/client.ts';
import { toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { publishEvents } from './publish-events.ts';

/** The id holds the event's place, so it serves as a cursor even after the event has been deleted. */
export function describeEvent({ id, sequence, type, data, createdAt }: Event): FeedEvent {
  return {
    id: `evt_${sequence}_${id.slice(-8)}`,
    type,
    timestamp: createdAt.toISOString(),
    data,
  } as FeedEvent;
}

export async function listEvents(scope: Scope, input: ListEventsInput): Promise<Page<FeedEvent>> {
  await publishEvents(scope);
  const [, after = '0'] = EVENT_ID.exec(input.cursor ?? '') ?? [];
  const rows = await scope.db.event.findMany({
    where: { sequence: { gt: BigInt(after) }, type: input.types?.length ? { in: input.types } : undefined },
    orderBy: { sequence: 'asc' },
    take: input.limit + 1,
  });
  return toPage(rows.map(describeEvent), input);
}
