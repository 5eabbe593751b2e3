import { z } from 'zod';
import { account, accountRef, uid } from './accounts.ts';
import {
  candidateRef,
  engagementRef,
  line,
  listOf,
  paragraphs,
  readVersion,
  searchPaging,
  timestamp,
  workspaceRef,
} from './common.ts';
import { defineFailures } from './errors.ts';
import { confirmedLosses } from './losses.ts';
import { MAX_RETENTION_DAYS, NOTICE_DAYS } from './retention.ts';

export const privacyFailures = defineFailures({
  confirmation_mismatch: ['BAD_REQUEST', 'What you typed to confirm does not match. Nothing was erased.'],
  legal_hold: ['CONFLICT', 'The engagement is under a legal hold. Lift the hold first.'],
});

export const privacySettings = z.object({
  /** Days after an engagement closes. Null keeps candidates until they are erased by hand. */
  retentionDays: z.int().min(NOTICE_DAYS).max(MAX_RETENTION_DAYS).nullable(),
  legalName: line(),
  postalAddress: paragraphs(500),
  dataProtectionOfficer: paragraphs(500),
  supervisoryAuthority: paragraphs(500),
});
export const savedPrivacySettings = privacySettings.extend({ version: z.int() });
export const updatePrivacySettingsInput = privacySettings
  .partial()
  .extend({ ...workspaceRef.shape, version: readVersion });

/** What the portal's privacy page says about a workspace, to anyone who knows its id. */
export const privacyStatement = privacySettings.extend({
  workspaceName: z.string(),
  contactName: z.string(),
  contactEmail: z.string(),
});

export const listRetentionInput = searchPaging.extend(workspaceRef.shape);

export const retainedEngagement = z.object({
  id: z.string(),
  title: z.string(),
  companyName: z.string(),
  candidateCount: z.int(),
  isHeld: z.boolean(),
  /** Null while the engagement is open or held, or the workspace has set no period. */
  dueAt: timestamp.nullable(),
});
export const retentionList = listOf(retainedEngagement);
export const dueSoon = z.object({ candidateCount: z.int(), firstDueAt: timestamp }).nullable();
export const legalHold = z.object({ isHeld: z.boolean() });

export const setLegalHoldInput = engagementRef.extend(legalHold.shape);
export const eraseCandidateInput = candidateRef.extend({ confirmName: line(), ...confirmedLosses.shape });
export const eraseAccountInput = accountRef.extend({ confirmUid: uid });

const rows = z.array(z.looseObject({}));

/** Loose, so that a new column is exported without being named here. */
export const accountExport = z.looseObject({
  format: z.literal(1),
  exportedAt: timestamp,
  account: account
    .extend({ engagements: rows, ledger: rows, usage: rows, sessions: rows, offers: rows, purchases: rows })
    .loose(),
  failedSignIns: rows,
  history: z.array(z.object({ action: z.string(), createdAt: timestamp })),
  files: z.array(z.object({ fileName: z.string(), base64: z.string() })),
});

/** How many rows of each kind went. */
export const erasedCounts = z.record(z.string(), z.int());

export type PrivacySettings = z.infer<typeof savedPrivacySettings>;
export type UpdatePrivacySettingsInput = z.infer<typeof updatePrivacySettingsInput>;
export type PrivacyStatement = z.infer<typeof privacyStatement>;
export type RetainedEngagement = z.input<typeof retainedEngagement>;
export type DueSoon = z.input<typeof dueSoon>;
export type EraseCandidateInput = z.infer<typeof eraseCandidateInput>;
export type EraseAccountInput = z.infer<typeof eraseAccountInput>;
export type AccountExport = z.input<typeof accountExport>;
export type ErasedCounts = z.infer<typeof erasedCounts>;
