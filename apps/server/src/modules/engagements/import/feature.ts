import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { importRouter } from './router.ts';

const events = defineEvents({
  'engagement.candidates_imported': {
    en: 'imported candidates into {target}',
    de: 'hat Kandidat:innen in {target} importiert',
    details: z.object({ created: z.number(), updated: z.number(), skipped: z.number(), errors: z.number() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    candidateImport: typeof events;
  }
}

export const candidateImport = {
  admin: { candidates: importRouter },
  events,
} satisfies Feature;
