import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL, STAFF } from '../../testing/privacy.ts';
export default {
  tables: {
    Assignment: STAFF,
    WashUp: 'holds only a candidate’s id, and goes with them',
    PlanTemplate: IMPERSONAL,
    Plan: IMPERSONAL,
    PlanCell: IMPERSONAL,
    Competency: IMPERSONAL,
    Exercise: IMPERSONAL,
    RatingSheet: { about: 'candidate' },
    Rating: { about: 'candidate' },
    Consensus: { about: 'candidate' },
    AgreedScore: { about: 'candidate' },
  },
  plant: ({ prisma }, { candidateId }, mark) =>
    prisma.consensus.update({ where: { candidateId }, data: { companySummary: `${mark}company` } }),
} satisfies PrivacyFixture;
