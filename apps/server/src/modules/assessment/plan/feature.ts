import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { planRouter } from './router.ts';

const events = defineEvents({
  'plan.saved': {
    en: 'saved the plan of {target}',
    de: 'hat den Plan von {target} gespeichert',
    details: z.object({ version: z.number() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    plan: typeof events;
  }
}

export const plan = {
  admin: { plan: planRouter },
  events,
} satisfies Feature;
