import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { creditFileRoutes, creditsRouter } from './router.ts';

const booking = z.object({ amount: z.number(), balanceAfter: z.number() });

const events = defineEvents({
  'account.topped_up': {
    en: 'topped up {target} with {credits}',
    de: 'hat {target} {credits} gutgeschrieben',
    details: booking,
    replay: null,
  },
  'account.deducted': {
    en: 'deducted {credits} from {target}',
    de: 'hat {target} {credits} abgezogen',
    details: booking,
    replay: null,
  },
  'account.charged': {
    en: 'charged {target} {credits}',
    de: 'hat {target} {credits} berechnet',
    details: booking,
    replay: null,
  },
  'account.statement_exported': {
    en: 'exported the statement of {target}',
    de: 'hat den Kontoauszug von {target} exportiert',
    details: z.object({ count: z.number() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    credits: typeof events;
  }
}

export const credits = {
  admin: { credits: creditsRouter },
  files: creditFileRoutes,
  events,
} satisfies Feature;
