import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL } from '../../testing/privacy.ts';
export default {
  tables: {
    Plan: IMPERSONAL,
    PlanCell: IMPERSONAL,
    Competency: IMPERSONAL,
    Exercise: IMPERSONAL,
    RatingSheet: { about: 'candidate' },
    Rating: { about: 'candidate' },
    Consensus: { about: 'candidate' },
    AgreedScore: { about: 'candidate' },
  },
} satisfies PrivacyFixture;
