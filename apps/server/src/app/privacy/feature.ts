import { erasedCounts } from '@postern/contract/privacy';
import { z } from 'zod';
import { changedFields, defineEvents } from '../../platform/audit/events.ts';
import type { Feature } from '../../platform/feature.ts';
import { retentionJob } from './erase-due.ts';
import { portalPrivacyRouter } from './portal-router.ts';
import { privacyFileRoutes, privacyRouter } from './router.ts';

const events = defineEvents({
  'workspace.privacy_updated': {
    en: 'changed the privacy settings',
    de: 'hat die Datenschutz-Einstellungen geändert',
    details: changedFields.extend({ retentionDays: z.number().nullish() }),
    replay: null,
  },
  'candidate.exported': {
    en: 'exported all data on {target}',
    de: 'hat alle Daten zu {target} exportiert',
    details: z.object({ files: z.number() }),
    replay: null,
  },
  'engagement.retention_ended': {
    en: 'erased the candidates of {target}, as their time was up',
    de: 'hat die Kandidat:innen von {target} nach Fristablauf gelöscht',
    details: erasedCounts,
    replay: null,
  },
});

declare module '../../platform/audit/events.ts' {
  interface EventSets {
    privacy: typeof events;
  }
}

export const privacy = {
  admin: { privacy: privacyRouter },
  portal: { privacy: portalPrivacyRouter },
  files: privacyFileRoutes,
  jobs: [retentionJob],
  events,
  // An engagement may have been reopened since, or the period made longer, so staff get their notice again.
  afterRestore: 'UPDATE "PrivacySettings" SET "retentionChangedAt" = now()',
} satisfies Feature;
