import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL } from '../../testing/privacy.ts';
export default {
  tables: {
    Account: { about: 'account' },
    AccountEngagement: { about: 'account' },
    CustomerSession: { about: 'account', unmarked: ['address'] },
    FailedSignIn: { about: 'account', unmarked: ['address'] },
    PasswordReset: { about: 'account' },
    UsageEntry: { about: 'account', unmarked: ['reason', 'periodFrom', 'periodTo', 'modules'] },
    Offer: { about: 'account', unmarked: ['firstPage'] },
    Purchase: { about: 'account', unmarked: ['contentKey'] },
    LedgerEntry: 'holds only amounts, which stay',
    ShopSettings: IMPERSONAL,
  },
} satisfies PrivacyFixture;
