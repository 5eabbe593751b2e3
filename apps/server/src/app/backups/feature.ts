import { defineEvents } from '../../platform/audit/events.ts';
import type { Feature } from '../../platform/feature.ts';
import { backupsRouter } from './router.ts';

const events = defineEvents({
  'backup.created': { en: 'made a backup', de: 'hat eine Sicherung erstellt', replay: null },
  'backup.restored': { en: 'restored a backup', de: 'hat eine Sicherung wiederhergestellt', replay: null },
});

declare module '../../platform/audit/events.ts' {
  interface EventSets {
    backups: typeof events;
  }
}

export const backups = {
  admin: { backups: backupsRouter },
  events,
  // An old status would report the wrong backup.
  leftOutOfBackups: ['BackupStatus'],
} satisfies Feature;
