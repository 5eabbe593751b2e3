import type { Page } from '@postern/contract/common';
import { EVENT_ID, eventFailures, type FeedEvent, type ListEventsInput } from '@postern/contract/events';
import type { Event } from '../../../generated/prisma/client.ts';
import { toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { publishEvents } from './publish-events.ts';
import { readPurged } from './purge-events.ts';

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
  const types: string[] | undefined = input.types?.length ? input.types : undefined;
  const rows = await scope.db.event.findMany({
    where: { sequence: { gt: BigInt(after) }, type: types && { in: types } },
    orderBy: { sequence: 'asc' },
    take: input.limit + 1,
  });
  // Asked last, so that a purge in between is noticed.
  const purged = input.cursor ? Object.entries(await readPurged(scope)) : [];
  if (purged.some(([type, place]) => (!types || types.includes(type)) && BigInt(place) > BigInt(after)))
    throw new Refusal(eventFailures.cursor_expired);
  return toPage(rows.map(describeEvent), input);
}
