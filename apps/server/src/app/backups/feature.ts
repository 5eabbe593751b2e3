import { z } from 'zod';
import { defineEvents, onlyRemember } from '../../platform/audit/events.ts';
import type { Feature } from '../../platform/feature.ts';
import { backupsRouter } from './router.ts';

const leftOut = z.object({ entry: z.string() });

const events = defineEvents({
  'backup.created': { en: 'made a backup', de: 'hat eine Sicherung erstellt', replay: null },
  'backup.restored': { en: 'restored a backup', de: 'hat eine Sicherung wiederhergestellt', replay: null },
  'backup.deletion_exempted': {
    en: 'kept {target} in a restore, since its deletion was a mistake',
    de: 'hat {target} bei einer Wiederherstellung behalten, weil die Löschung ein Versehen war',
    details: leftOut,
    replay: onlyRemember,
  },
  'backup.deletion_held': {
    en: 'did not delete {target} again in a restore, because of a legal hold',
    de: 'hat {target} bei einer Wiederherstellung wegen einer Löschsperre nicht erneut gelöscht',
    details: leftOut,
    replay: onlyRemember,
  },
});

declare module '../../platform/audit/events.ts' {
  interface EventSets {
    backups: typeof events;
  }
}

export const backups = {
  admin: { backups: backupsRouter },
  events,
  // An old status would report the wrong backup, and a restore decides the history.
  leftOutOfBackups: ['BackupStatus', 'DatabaseHistory'],
} satisfies Feature;
