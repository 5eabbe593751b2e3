import type { PrivacyFixture } from '../../testing/privacy.ts';
import { STAFF } from '../../testing/privacy.ts';
export default {
  tables: {
    User: STAFF,
    Session: STAFF,
    Permission: STAFF,
    MemberInvitation: STAFF,
    Service: STAFF,
    ServiceKey: STAFF,
    ApiKey: STAFF,
    FirebaseCutoff: STAFF,
    Workspace: STAFF,
  },
} satisfies PrivacyFixture;
