import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { washUpRouter } from './router.ts';

const events = defineEvents({
  'candidate.discussed': {
    en: 'turned to {target} in the wash-up',
    de: 'hat {target} in der Konferenz aufgerufen',
    replay: null,
  },
  'engagement.compared': {
    en: 'turned to the comparison in the wash-up of {target}',
    de: 'hat in der Konferenz von {target} den Vergleich aufgerufen',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    washUp: typeof events;
  }
}

export const washUp = {
  admin: { washUp: washUpRouter },
  events,
} satisfies Feature;
