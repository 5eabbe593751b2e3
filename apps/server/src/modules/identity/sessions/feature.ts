import { z } from 'zod';
import { defineEvents, onlyRemember } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { sessionsRouter } from './router.ts';

// A change of policy has the owner who made it as its target, since a restore repeats only events on a user.
const events = defineEvents({
  'user.session_ended': {
    en: 'ended one of their sessions',
    de: 'hat eine eigene Sitzung beendet',
    replay: null,
  },
  'user.other_sessions_ended': {
    en: 'ended all their other sessions',
    de: 'hat alle anderen eigenen Sitzungen beendet',
    replay: null,
  },
  'user.all_sessions_ended': {
    en: 'signed {target} out everywhere',
    de: 'hat {target} überall abgemeldet',
    replay: null,
  },
  'user.required_factors': {
    en: 'required a second factor of everybody',
    de: 'hat einen zweiten Faktor für alle vorgeschrieben',
    replay: {
      inInstallation: ({ db }) =>
        db.signInPolicy.updateMany({
          where: { requireSecondFactor: false },
          data: { requireSecondFactor: true },
        }),
    },
    takenBackBy: 'user.waived_factors',
  },
  'user.waived_factors': {
    en: 'made the second factor optional',
    de: 'hat den zweiten Faktor freigestellt',
    replay: { inInstallation: onlyRemember },
  },
  'user.set_idle_timeout': {
    en: 'set the idle timeout to {idleMinutes} minutes',
    de: 'hat die Abmeldung bei Inaktivität auf {idleMinutes} Minuten gesetzt',
    details: z.object({ idleMinutes: z.number() }),
    replay: {
      inInstallation: ({ db }, _ownerId, { idleMinutes }) =>
        db.signInPolicy.updateMany({
          where: { OR: [{ idleMinutes: null }, { idleMinutes: { gt: idleMinutes } }] },
          data: { idleMinutes },
        }),
    },
    takenBackBy: 'user.lifted_idle_timeout',
  },
  'user.lifted_idle_timeout': {
    en: 'turned off the idle timeout',
    de: 'hat die Abmeldung bei Inaktivität ausgeschaltet',
    replay: { inInstallation: onlyRemember },
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    sessions: typeof events;
  }
}

export const sessions = { admin: { sessions: sessionsRouter }, events } satisfies Feature;
