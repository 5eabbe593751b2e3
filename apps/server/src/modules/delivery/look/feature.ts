import { changedFields, defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { lookRouter } from './router.ts';

const events = defineEvents({
  'workspace.look_changed': {
    en: 'changed the look of reports',
    de: 'hat das Erscheinungsbild der Berichte geändert',
    details: changedFields,
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    look: typeof events;
  }
}

export const look = { admin: { look: lookRouter }, events } satisfies Feature;
