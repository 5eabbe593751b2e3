import type { PrivacyFixture } from '../testing/privacy.ts';
import { IMPERSONAL } from '../testing/privacy.ts';
export default {
  tables: {
    StoredFile: 'goes with the row that owns it; the proof reads every file',
    FileChunk: 'goes with its file',
    AuditEntry: 'holds only ids, amounts and field names',
    KeyedCall: 'holds hashes, and for a day an answer encrypted under a key that is not stored',
    PendingJob: 'holds only ids',
    MailLease: IMPERSONAL,
    BackupStatus: IMPERSONAL,
    DatabaseHistory: IMPERSONAL,
    _prisma_migrations: IMPERSONAL,
  },
} satisfies PrivacyFixture;
