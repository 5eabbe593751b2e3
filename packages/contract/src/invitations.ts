import { z } from 'zod';
import {
  audience,
  email,
  engagementRef,
  line,
  listOf,
  searchPaging,
  subjectRef,
  timestamp,
} from './common.ts';
import { defineFailures } from './errors.ts';
import { expiry, recipientRef } from './links.ts';

export const mailProblem = z.enum(['unreachable', 'deferred', 'login_refused', 'sender_refused', 'rejected']);
export const invitationProblem = z.enum([
  ...mailProblem.options,
  'mail_off',
  'no_address',
  'expiry_passed',
  'access_lost',
  'restored',
]);

/** `new` is whoever holds no link yet. Those without an address, or with a mail on its way, are in no group. */
export const invitationGroup = z.enum(['new', 'failed', 'all']);

export const invitee = z.object({
  audience,
  targetId: z.string(),
  /** Empty for a candidate, and for the company's main link. */
  contactName: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  /** Whether the link would show a report or a document now. */
  hasRelease: z.boolean(),
  /** The link that a new invitation would replace. */
  link: z.object({ expiresAt: timestamp.nullable(), firstOpenedAt: timestamp.nullable() }).nullable(),
  invitation: z
    .object({
      status: z.enum(['queued', 'sent', 'failed']),
      problem: invitationProblem.nullable(),
      attempts: z.int(),
      updatedAt: timestamp,
    })
    .nullable(),
});

const groupSize = z.object({ count: z.int(), withLink: z.int(), withoutRelease: z.int() });

/** Counts all of the subject's recipients, whatever the search and the page. */
export const invitationSummary = z.object({
  canMail: z.boolean(),
  queued: z.int(),
  sent: z.int(),
  failed: z.int(),
  withoutAddress: z.int(),
  groups: z.record(invitationGroup, groupSize),
});
export const inviteeList = listOf(invitee).extend({ summary: invitationSummary });

export const listInviteesInput = subjectRef.extend(searchPaging.shape);
export const composeInvitationInput = recipientRef.extend({
  contactName: line().default(''),
  expiresAt: expiry.nullable(),
});
/** An `email` is saved as the recipient's address. */
export const sendInvitationInput = composeInvitationInput.extend({ email: email.optional() });
export const sendInvitationsInput = engagementRef.extend({
  to: invitationGroup,
  expiresAt: expiry.nullable(),
});

export const queuedInvitations = z.object({ queued: z.int() });
export const invitationText = z.object({ subject: z.string(), text: z.string() });

export const invitationFailures = defineFailures({
  mail_off: ['CONFLICT', 'No mail server is set up (SMTP_URL). Copy the invitation and send it yourself.'],
  no_sender: [
    'CONFLICT',
    "There is no address to send from. Give the workspace's contact one, or set MAIL_FROM.",
  ],
  no_address: ['BAD_REQUEST', 'This recipient has no e-mail address.'],
});

export type MailProblem = z.infer<typeof mailProblem>;
export type InvitationProblem = z.infer<typeof invitationProblem>;
export type InvitationGroup = z.infer<typeof invitationGroup>;
export type Invitee = z.input<typeof invitee>;
export type InvitationSummary = z.infer<typeof invitationSummary>;
export type InviteeList = z.input<typeof inviteeList>;
export type InvitationText = z.infer<typeof invitationText>;
export type ComposeInvitationInput = z.infer<typeof composeInvitationInput>;
export type SendInvitationInput = z.infer<typeof sendInvitationInput>;
export type SendInvitationsInput = z.infer<typeof sendInvitationsInput>;
