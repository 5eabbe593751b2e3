import type { PrivacyFixture } from '../../testing/privacy.ts';
import { IMPERSONAL } from '../../testing/privacy.ts';
export default {
  tables: {
    Document: { about: 'candidate' },
    Note: { about: 'candidate' },
    Link: { about: 'candidate', unmarked: ['contactName', 'contactKey', 'contactEmail'] },
    Invitation: { about: 'candidate', unmarked: ['problem', 'replyCode'] },
    Report: { about: 'candidate', unmarked: ['fingerprint', 'draftBasis', 'draftFingerprint'] },
    QueuedReport: 'holds only ids and a digest, until a job has frozen the report',
    Logo: IMPERSONAL,
    Look: IMPERSONAL,
  },
} satisfies PrivacyFixture;
