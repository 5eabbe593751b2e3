import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { readCandidateEntries } from './personal-entries.ts';
import { proposalJob } from './proposal.ts';
import { timetableFileRoutes, timetableRouter } from './router.ts';
import { addAcquaintances } from './save-person.ts';

const events = defineEvents({
  'engagement.venue_saved': {
    en: 'set the days and rooms of {target}',
    de: 'hat Tage und Räume von {target} festgelegt',
    replay: null,
  },
  'engagement.timetable_requested': {
    en: 'asked for a timetable for {target}',
    de: 'hat einen Zeitplan für {target} angefordert',
    replay: null,
  },
  'engagement.timetable_stopped': {
    en: 'stopped the search for a timetable for {target}',
    de: 'hat die Suche nach einem Zeitplan für {target} abgebrochen',
    replay: null,
  },
  'engagement.timetable_proposed': {
    en: 'had the timetable of {target} worked out',
    de: 'hat den Zeitplan von {target} berechnen lassen',
    replay: null,
  },
  'engagement.timetable_cleared': {
    en: 'emptied the timetable of {target}',
    de: 'hat den Zeitplan von {target} geleert',
    replay: null,
  },
  'engagement.sitting_saved': {
    en: 'set a sitting in the timetable of {target}',
    de: 'hat einen Termin im Zeitplan von {target} festgelegt',
    replay: null,
  },
  'engagement.sitting_removed': {
    en: 'removed a sitting from the timetable of {target}',
    de: 'hat einen Termin aus dem Zeitplan von {target} entfernt',
    replay: null,
  },
  'engagement.calendar_exported': {
    en: 'saved the timetable of {personId} in {target} as a calendar file',
    de: 'hat den Zeitplan von {personId} in {target} als Kalenderdatei gespeichert',
    details: z.object({ personId: z.string() }),
    replay: null,
  },
  'candidate.availability_saved': {
    en: 'set when {target} is away',
    de: 'hat festgelegt, wann {target} abwesend ist',
    replay: null,
  },
  'assignment.availability_saved': {
    en: 'set when {target} is away and whom they know',
    de: 'hat festgelegt, wann {target} abwesend ist und wen die Person kennt',
    details: z.object({ knows: z.array(z.string()) }),
    // Knowing a candidate closes them to the assessor, which a restore must not undo.
    replay: addAcquaintances,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    timetable: typeof events;
  }
}

export const timetable = {
  admin: { timetable: timetableRouter },
  files: timetableFileRoutes,
  jobs: [proposalJob],
  events,
  async exportCandidate(scope, { candidateId }) {
    const where = { candidateId };
    const sittings = await readCandidateEntries(scope, candidateId);
    const absences = await scope.db.absence.findMany({ where, select: { from: true, until: true } });
    const assessorsWhoKnowThem = await scope.db.acquaintance.count({ where });
    const isPlanned = sittings.length + absences.length + assessorsWhoKnowThem > 0;
    return isPlanned ? { sections: { timetable: { sittings, absences, assessorsWhoKnowThem } } } : {};
  },
  async eraseCandidates({ db }, { engagementId, ids }) {
    await db.timetableEntry.deleteMany({
      where: { engagementId, seats: { every: { candidateId: { in: ids } } } },
    });
    return {};
  },
} satisfies Feature;
