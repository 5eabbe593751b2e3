import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { exportObservations } from './export-observations.ts';
import { dayFileRoutes, dayRouter } from './router.ts';

const events = defineEvents({
  'engagement.own_day_exported': {
    en: 'saved their own timetable of {target} as a calendar file',
    de: 'hat den eigenen Zeitplan von {target} als Kalenderdatei gespeichert',
    replay: null,
  },
  'candidate.notepad_begun': {
    en: 'took notes on {target} in an exercise',
    de: 'hat in einer Übung Notizen zu {target} gemacht',
    details: z.object({ exerciseId: z.string() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    day: typeof events;
  }
}

export const day = {
  admin: { day: dayRouter },
  files: dayFileRoutes,
  events,
  exportCandidate: async (scope, candidate) => ({
    sections: await exportObservations(scope, candidate),
  }),
} satisfies Feature;
