import { z } from 'zod';
import { email, language, readVersion, timestamp, workspaceRef } from './common.ts';
import { defineFailures } from './errors.ts';
import { letterhead } from './look.ts';

export const CODE_DIGITS = 6;
export const CODE_MINUTES = 10;
export const PASSCODE_DIGITS = 12;
export const PASSCODE_DAYS = 7;
export const RENEWAL_DAYS = 7;
export const MAX_REMEMBER_DAYS = 90;

export const linkSettings = z.object({
  /** Whether a new link requires a code, where its `requireCode` is not given. */
  codeForCandidate: z.boolean(),
  codeForCompany: z.boolean(),
  /** How long a confirmed browser is remembered. */
  rememberDays: z.int().min(1).max(MAX_REMEMBER_DAYS),
  /** Whether a recipient may ask for a new link by themselves. */
  allowsLostLink: z.boolean(),
});
export const savedLinkSettings = linkSettings.extend({ version: z.int(), canMail: z.boolean() });
export const updateLinkSettingsInput = workspaceRef
  .extend(linkSettings.partial().shape)
  .extend({ version: readVersion });

/** The `details` of `code_required`. They name the firm, and nobody else. */
export const codeChallenge = z.object({
  workspaceId: z.string(),
  workspaceName: z.string(),
  language,
  /** Otherwise only a passcode from staff opens the link. */
  canMail: z.boolean(),
  rememberDays: z.int(),
  ...letterhead.shape,
});

export const requestCodeInput = z.object({}).optional();
export const confirmCodeInput = z.object({
  /** A mailed code or a passcode. Spaces and hyphens are ignored. */
  code: z
    .string()
    .max(64)
    .transform((code) => code.normalize('NFKC').replace(/[\s-]/g, '')),
  /** False ends the confirmation within hours, for a shared computer. */
  remember: z.boolean().default(true),
});
export const confirmation = z.object({ token: z.string(), expiresAt: timestamp });
export const requestLinkInput = z.object({ email });

export const accessFailures = defineFailures({
  code_required: ['UNAUTHORIZED', 'This link needs a code. Ask for one, and confirm it.'],
  code_wrong: ['UNAUTHORIZED', 'This code is wrong, used or too old.'],
  code_not_needed: ['CONFLICT', 'This link does not need a code.'],
  code_not_mailable: ['CONFLICT', 'No code can be mailed for this link. Ask its sender for a passcode.'],
  code_not_sent: ['SERVICE_UNAVAILABLE', 'The code could not be mailed. Try again shortly.'],
});

export type LinkSettings = z.infer<typeof linkSettings>;
export type UpdateLinkSettingsInput = z.infer<typeof updateLinkSettingsInput>;
export type CodeChallenge = z.infer<typeof codeChallenge>;
export type ConfirmCodeInput = z.infer<typeof confirmCodeInput>;
export type Confirmation = z.input<typeof confirmation>;
