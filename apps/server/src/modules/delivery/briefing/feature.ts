import { z } from 'zod';
import { aboutSubject, changedFields, defineEvents, onlyRemember } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { withdrawAgain } from './consent.ts';
import { briefingRouter, calendarRoutes, deskRouter } from './router.ts';
import { restrictBriefing } from './save-briefing.ts';

const events = defineEvents({
  'engagement.briefing_saved': {
    en: 'edited the briefing of {target}',
    de: 'hat das Briefing von {target} bearbeitet',
    details: changedFields,
    replay: null,
  },
  'engagement.briefing_shown': {
    en: 'showed the briefing of {target} to its candidates',
    de: 'hat das Briefing von {target} für die Kandidat:innen eingeblendet',
    replay: onlyRemember,
  },
  'engagement.briefing_hidden': {
    en: 'hid the briefing of {target}',
    de: 'hat das Briefing von {target} ausgeblendet',
    replay: (scope, id) => restrictBriefing(scope, id, { isShown: false }),
    takenBackBy: 'engagement.briefing_shown',
  },
  'engagement.consent_asked': {
    en: 'asked the candidates of {target} for consent',
    de: 'hat die Kandidat:innen von {target} um Einwilligung gebeten',
    replay: (scope, id) => restrictBriefing(scope, id, { asksConsent: true }),
    takenBackBy: 'engagement.consent_waived',
  },
  'engagement.consent_waived': {
    en: 'stopped asking the candidates of {target} for consent',
    de: 'bittet die Kandidat:innen von {target} nicht mehr um Einwilligung',
    replay: onlyRemember,
  },
  'candidate.consent_given': {
    en: 'recorded the consent of {target}',
    de: 'hat die Einwilligung von {target} festgehalten',
    details: aboutSubject,
    replay: null,
  },
  'candidate.consent_withdrawn': {
    en: 'recorded that {target} refused or withdrew consent',
    de: 'hat festgehalten, dass {target} die Einwilligung verweigert oder widerrufen hat',
    details: aboutSubject,
    replay: (scope, id, _details, at) => withdrawAgain(scope, id, at),
  },
  'candidate.attendance_replied': {
    en: 'recorded the reply of {target} on attendance',
    de: 'hat die Antwort von {target} zur Teilnahme festgehalten',
    details: aboutSubject.extend({ attends: z.boolean() }),
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    briefing: typeof events;
  }
}

export const briefing = {
  admin: { briefing: briefingRouter },
  portal: { candidate: deskRouter },
  files: calendarRoutes,
  events,
  async exportCandidate({ db }, where) {
    const omit = { workspaceId: true, engagementId: true, candidateId: true } as const;
    const attendance = await db.attendance.findFirst({ where, omit });
    const consents = await db.consent.findMany({ where, omit, orderBy: { position: 'asc' } });
    return { sections: { attendance, consents } };
  },
} satisfies Feature;
