import {
  MAX_ENTRIES,
  MAX_PLANNED_ASSESSORS,
  MAX_PLANNED_CANDIDATES,
  MAX_PLANNED_EXERCISES,
  type timetableFailures,
} from '@postern/contract/timetable';
import type { FailureTexts } from '../../../lib/errors.ts';

export const failures: FailureTexts<typeof timetableFailures> = {
  no_timetable: { de: 'Tragen Sie zuerst Tage und Räume ein.' },
  timetable_too_large: {
    de: `Ein Zeitplan wird für bis zu ${MAX_PLANNED_CANDIDATES} Kandidat:innen, ${MAX_PLANNED_ASSESSORS} Beobachtende und ${MAX_PLANNED_EXERCISES} Übungen vorgeschlagen und fasst ${MAX_ENTRIES} Termine.`,
  },
  not_ready_to_plan: { de: 'Ein Zeitplan braucht mindestens eine:n Kandidat:in und eine Übung.' },
  timetable_running: { de: 'Es wird schon ein Zeitplan berechnet.' },
  not_in_timetable: { de: 'Einen genannten Termin, Raum, eine Person oder Übung gibt es nicht mehr.' },
};
