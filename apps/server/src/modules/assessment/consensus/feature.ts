import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { readCandidateAssessment } from './read-candidate-assessment.ts';
import { consensusRouter, resultFileRoutes } from './router.ts';

const events = defineEvents({
  'candidate.result_drafted': {
    en: 'saved a draft of the result of {target}',
    de: 'hat einen Entwurf des Ergebnisses von {target} gespeichert',
    details: z.object({ version: z.number() }),
    replay: null,
  },
  'candidate.result_agreed': {
    en: 'recorded the agreed result of {target}',
    de: 'hat das abgestimmte Ergebnis von {target} festgehalten',
    details: z.object({ version: z.number() }),
    replay: null,
  },
  'candidate.result_reopened': {
    en: 'reopened the result of {target}',
    de: 'hat das Ergebnis von {target} wieder geöffnet',
    replay: null,
  },
  'engagement.results_exported': {
    en: 'exported the results of {target}',
    de: 'hat die Ergebnisse von {target} exportiert',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    consensus: typeof events;
  }
}

export const consensus = {
  admin: { consensus: consensusRouter },
  files: resultFileRoutes,
  events,
  async exportCandidate(scope, { candidateId }) {
    const held = await readCandidateAssessment(scope, candidateId);
    const ratingSheets = held.sheets.map(({ submittedAt, ratings }) => ({ submittedAt, ratings }));
    return { sections: { ratingSheets, consensus: held.consensus } };
  },
} satisfies Feature;
