import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { resetsRouter } from './router.ts';

const events = defineEvents({
  'user.reset_issued': {
    en: 'made a link to reset the password of {target}',
    de: 'hat einen Link zum Zurücksetzen des Passworts von {target} erstellt',
    replay: null,
  },
  'user.reset_mailed': {
    en: 'mailed {target} a link to reset their password',
    de: 'hat {target} einen Link zum Zurücksetzen des Passworts gesendet',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    resets: typeof events;
  }
}

export const resets = {
  admin: { resets: resetsRouter },
  events,
  purge: ({ db }, over) => db.userReset.deleteMany({ where: { expiresAt: over(0) } }),
  leftOutOfBackups: ['UserReset'],
} satisfies Feature;
