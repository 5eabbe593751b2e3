import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL } from '../../testing/privacy.ts';
export default {
  tables: {
    Engagement: IMPERSONAL,
    LegalHold: IMPERSONAL,
    Candidate: { about: 'candidate' },
  },
  plant: ({ owner }, { candidateId }, mark) =>
    owner.api.candidates.update.mutate({
      candidateId,
      position: `${mark}position`,
      department: `${mark}department`,
      externalId: `${mark}outside`,
    }),
} satisfies PrivacyFixture;
