import { IMPERSONAL, type PrivacyFixture } from '../../../testing/privacy.ts';

const HASHES = 'holds only hashes and an end, and goes with its link';

export default {
  tables: {
    LinkSettings: IMPERSONAL,
    LinkCode: HASHES,
    ConfirmedBrowser: HASHES,
    LinkRenewal: HASHES,
    LinkNotice: 'holds only the state of a mail, which is exported with its link and goes with it',
  },
} satisfies PrivacyFixture;
