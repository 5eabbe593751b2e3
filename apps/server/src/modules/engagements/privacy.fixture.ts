import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL } from '../../testing/privacy.ts';
export default {
  tables: {
    Engagement: IMPERSONAL,
    LegalHold: IMPERSONAL,
    Candidate: { about: 'candidate' },
  },
} satisfies PrivacyFixture;
