import { EVENTS_KEPT_DAYS } from '@postern/contract/events';
import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { deriveEvents } from './derive-events.ts';
import { purgeEvents } from './purge-events.ts';
import { recordEvents } from './record-events.ts';
import { eventsRouter } from './router.ts';

const events = defineEvents({
  'workspace.low_balance_changed': {
    en: 'set the threshold for a low balance to {lowBalanceAt}',
    de: 'hat die Schwelle für niedriges Guthaben auf {lowBalanceAt} gesetzt',
    details: z.object({ lowBalanceAt: z.number() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    eventFeed: typeof events;
  }
}

export const eventFeed = {
  admin: { events: eventsRouter },
  events,
  onHappened: deriveEvents,
  // The audit log has no row for each candidate of a deleted engagement, and this hook hears of them all.
  async eraseCandidates(scope, { engagementId, ids }) {
    await recordEvents(
      scope,
      ids.map((candidateId) => ({ type: 'candidate.erased', data: { engagementId, candidateId } })),
    );
    return {};
  },
  afterRestore: `INSERT INTO "Event" (id, "workspaceId", type, data)
    SELECT gen_random_uuid(), id, 'workspace.restored', jsonb_build_object('workspaceId', id) FROM "Workspace"`,
  purge: (installation, over) => purgeEvents(installation, over(EVENTS_KEPT_DAYS)),
} satisfies Feature;
