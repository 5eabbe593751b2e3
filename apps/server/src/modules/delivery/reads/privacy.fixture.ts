import type { PrivacyFixture } from '../../../testing/privacy.ts';

export default {
  tables: { Read: { about: 'candidate', unmarked: ['contactName'] } },
  plant: ({ owner }, { candidateId }) => owner.api.consensus.get.query({ candidateId }),
} satisfies PrivacyFixture;
