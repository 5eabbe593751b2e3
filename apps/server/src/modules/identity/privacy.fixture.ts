import type { PrivacyFixture } from '../../testing/privacy.ts';
import { STAFF } from '../../testing/privacy.ts';
export default {
  tables: {
    User: STAFF,
    Session: STAFF,
    SignInPolicy: STAFF,
    Passkey: STAFF,
    Authenticator: STAFF,
    RecoveryCode: STAFF,
    FactorChallenge: STAFF,
    UserReset: STAFF,
    Permission: STAFF,
    SsoIdentity: STAFF,
    SsoDomain: STAFF,
    MemberInvitation: STAFF,
    Service: STAFF,
    ServiceKey: STAFF,
    ApiKey: STAFF,
    FirebaseCutoff: STAFF,
    Workspace: STAFF,
  },
} satisfies PrivacyFixture;
