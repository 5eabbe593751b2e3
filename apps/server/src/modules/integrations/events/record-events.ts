import { EVENT_DATA, type EventType } from '@postern/contract/events';
import type { Scope } from '../../../platform/db/scope.ts';

export interface NewEvent {
  type: EventType;
  /** May hold more than the type's own fields. The rest is dropped, so nothing leaves by accident. */
  data: object;
}

/** Call it inside the change's own transaction. It takes no lock, so it makes no change wait for another. */
export async function recordEvents({ db, workspaceId }: Scope, events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  await db.event.createMany({
    data: events.map(({ type, data }) => ({
      workspaceId,
      type,
      data: EVENT_DATA[type].parse({ ...data, workspaceId }),
    })),
  });
}
