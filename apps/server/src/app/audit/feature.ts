import { z } from 'zod';
import { defineEvents } from '../../platform/audit/events.ts';
import type { Feature } from '../../platform/feature.ts';
import { auditFileRoutes, auditRouter } from './router.ts';

const events = defineEvents({
  'audit.exported': {
    en: 'exported the audit log',
    de: 'hat das Audit-Protokoll exportiert',
    details: z.object({ from: z.string().optional(), to: z.string().optional() }),
    replay: null,
  },
});

declare module '../../platform/audit/events.ts' {
  interface EventSets {
    audit: typeof events;
  }
}

export const audit = {
  admin: { audit: auditRouter },
  files: auditFileRoutes,
  events,
} satisfies Feature;
