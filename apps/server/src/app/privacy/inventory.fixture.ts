const IMPERSONAL = 'describes no person';
const STAFF = 'concerns staff or services, whose data an admin of the installation looks after';

/**
 * Every table. One that holds data about candidates or customers names the columns that need no marker:
 * the proof must plant one in each of its other text columns, find it in the export, and see it erased.
 */
export const INVENTORY: Record<string, string | { about: 'candidate' | 'account'; unmarked?: string[] }> = {
  Candidate: { about: 'candidate' },
  Document: { about: 'candidate' },
  Note: { about: 'candidate' },
  Link: { about: 'candidate', unmarked: ['contactName', 'contactKey', 'contactEmail'] },
  Invitation: { about: 'candidate', unmarked: ['problem'] },
  RatingSheet: { about: 'candidate' },
  Rating: { about: 'candidate' },
  Consensus: { about: 'candidate' },
  AgreedScore: { about: 'candidate' },
  Report: { about: 'candidate', unmarked: ['fingerprint'] },

  Account: { about: 'account' },
  AccountEngagement: { about: 'account' },
  CustomerSession: { about: 'account', unmarked: ['address'] },
  FailedSignIn: { about: 'account', unmarked: ['address'] },
  PasswordReset: { about: 'account' },
  UsageEntry: { about: 'account', unmarked: ['reason', 'periodFrom', 'periodTo', 'modules'] },
  Offer: { about: 'account', unmarked: ['firstPage'] },
  Purchase: { about: 'account', unmarked: ['contentKey'] },

  StoredFile: 'goes with the row that owns it; the proof reads every file',
  FileChunk: 'goes with its file',
  LedgerEntry: 'holds only amounts, which stay',
  AuditEntry: 'holds only ids, amounts and field names',
  PendingJob: 'holds only ids',

  User: STAFF,
  Session: STAFF,
  Permission: STAFF,
  MemberInvitation: STAFF,
  Service: STAFF,
  ServiceKey: STAFF,
  FirebaseCutoff: STAFF,
  Workspace: STAFF,
  PrivacySettings: STAFF,

  Engagement: IMPERSONAL,
  LegalHold: IMPERSONAL,
  Plan: IMPERSONAL,
  PlanCell: IMPERSONAL,
  Competency: IMPERSONAL,
  Exercise: IMPERSONAL,
  Logo: IMPERSONAL,
  ShopSettings: IMPERSONAL,
  Installation: IMPERSONAL,
  BackupStatus: IMPERSONAL,
  _prisma_migrations: IMPERSONAL,
};
