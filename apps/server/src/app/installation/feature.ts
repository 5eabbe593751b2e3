import { defineEvents } from '../../platform/audit/events.ts';
import type { Feature } from '../../platform/feature.ts';
import { installationRouter } from './router.ts';

const events = defineEvents({
  'installation.maintenance_started': {
    en: 'started maintenance',
    de: 'hat die Wartung begonnen',
    replay: null,
  },
  'installation.maintenance_ended': { en: 'ended maintenance', de: 'hat die Wartung beendet', replay: null },
});

declare module '../../platform/audit/events.ts' {
  interface EventSets {
    installation: typeof events;
  }
}

export const installation = {
  admin: { installation: installationRouter },
  duringMaintenance: ['installation.maintenance', 'installation.setMaintenance'],
  events,
} satisfies Feature;
