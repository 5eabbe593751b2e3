import type { PrivacyFixture } from '../testing/privacy.ts';
import { IMPERSONAL, STAFF } from '../testing/privacy.ts';
export default {
  tables: {
    Installation: IMPERSONAL,
    SetupLink: IMPERSONAL,
    PrivacySettings: STAFF,
  },
} satisfies PrivacyFixture;
