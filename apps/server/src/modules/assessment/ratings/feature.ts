import { z } from 'zod';
import { defineEvents } from '../../../platform/audit/events.ts';
import type { Feature } from '../../../platform/feature.ts';
import { lossOf, lostWith } from '../../engagements/index.ts';
import { ratingsRouter } from './router.ts';

const events = defineEvents({
  'candidate.rated': {
    en: 'rated {target}',
    de: 'hat {target} bewertet',
    details: z.object({ cellId: z.string() }),
    replay: null,
  },
  'candidate.ratings_submitted': {
    en: 'submitted ratings of {target}',
    de: 'hat Bewertungen zu {target} abgegeben',
    replay: null,
  },
  'candidate.exercise_submitted': {
    en: 'submitted the ratings of {target} in one exercise',
    de: 'hat die Bewertungen zu {target} in einer Übung abgegeben',
    details: z.object({ exerciseId: z.string() }),
    replay: null,
  },
  'candidate.ratings_reopened': {
    en: 'reopened the ratings of {target} by {userId}',
    de: 'hat die Bewertungen von {userId} zu {target} wieder geöffnet',
    details: z.object({ userId: z.string() }),
    replay: null,
  },
  'candidate.rating_declined': {
    en: 'chose not to rate {target}',
    de: 'hat darauf verzichtet, {target} zu bewerten',
    replay: null,
  },
  'engagement.rating_declined': {
    en: 'chose not to rate in {target}',
    de: 'hat darauf verzichtet, in {target} zu bewerten',
    replay: null,
  },
});

declare module '../../../platform/audit/events.ts' {
  interface EventSets {
    ratings: typeof events;
  }
}

export const ratings = {
  admin: { ratings: ratingsRouter },
  events,
  lossOnDeletion: async ({ db }, subject) =>
    lossOf('ratings', await db.rating.count({ where: { sheet: lostWith(subject) } })),
  eraseCandidates: async ({ db }, erasure) => ({
    ratings: await db.rating.count({
      where: { engagementId: erasure.engagementId, sheet: { candidateId: erasure.candidateId ?? undefined } },
    }),
  }),
} satisfies Feature;
