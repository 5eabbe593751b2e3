import { z } from 'zod';
import {
  audience,
  email,
  engagementRef,
  line,
  listOf,
  searchPaging,
  seenAs,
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

/** Finer than a `mailProblem`. `unconfirmed` means that the mail left, and the server never answered. */
export const mailCause = z.enum([
  ...mailProblem.options,
  'quota',
  'mailbox_full',
  'blocked',
  'needs_smtputf8',
  'unconfirmed',
]);
export const invitationCause = z.enum([...invitationProblem.options, ...mailCause.options]);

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
  /** Their page is a briefing now, and so is their invitation. */
  isBriefing: z.boolean(),
  /** Something was released after they got their link, last looked, and were last told. */
  hasNews: z.boolean(),
  /** The latest mail that told them of something new. */
  notice: z.object({ status: z.enum(['queued', 'sent', 'failed']), updatedAt: timestamp }).nullable(),
  /** The link that a new invitation would replace. */
  link: z
    .object({ id: z.string(), expiresAt: timestamp.nullable(), firstOpenedAt: timestamp.nullable() })
    .nullable(),
  /** What `keepExpiry` would keep. Null if no end was chosen, or it has passed. */
  chosen: z.object({ expiresAt: timestamp.nullable() }).nullable(),
  invitation: z
    .object({
      status: z.enum(['queued', 'sent', 'failed']),
      problem: invitationProblem.nullable(),
      /** Tells `problem` in more detail. */
      cause: invitationCause.nullable(),
      /** The mail server's status code, such as `554 5.2.252`. */
      replyCode: z.string().nullable(),
      attempts: z.int(),
      updatedAt: timestamp,
    })
    .nullable(),
});

const groupSize = z.object({
  count: z.int(),
  withLink: z.int(),
  withoutRelease: z.int(),
  /** Those whose link has an end that `keepExpiry` would keep. */
  withExpiry: z.int(),
  /** Those whose address is another recipient's too, and the first few of their names. */
  sharingAddress: z.object({ count: z.int(), names: z.array(z.string()) }),
});

/** Counts all of the subject's recipients, whatever the search and the page. */
export const invitationSummary = z.object({
  canMail: z.boolean(),
  queued: z.int(),
  sent: z.int(),
  failed: z.int(),
  withoutAddress: z.int(),
  /** Those whom `notifyAll` would mail. */
  withNews: z.int(),
  groups: z.record(invitationGroup, groupSize),
});
export const inviteeList = listOf(invitee).extend({ summary: invitationSummary });

/** A link keeps the end that was chosen for it, unless that has passed. `expiresAt` is for the others. */
const keepExpiry = z.boolean().optional();

export const listInviteesInput = subjectRef.extend(searchPaging.shape);
export const composeInvitationInput = recipientRef.extend({
  contactName: line().default(''),
  expiresAt: expiry.nullable(),
  keepExpiry,
  seen: seenAs({ email: z.string().max(320).nullable(), hasLink: z.boolean() }),
});
/** An `email` is saved as the recipient's address. */
export const sendInvitationInput = composeInvitationInput.extend({ email: email.optional() });
export const sendInvitationsInput = engagementRef.extend({
  to: invitationGroup,
  expiresAt: expiry.nullable(),
  keepExpiry,
  seen: seenAs({ count: z.int(), withLink: z.int() }),
});
export const notifyAllInput = engagementRef.extend({ seen: seenAs({ count: z.int() }) });
export const checkAddressInput = recipientRef.extend({ email });
export const addressUse = z.object({ otherCandidate: z.boolean(), company: z.boolean() });

export const queuedInvitations = z.object({ queued: z.int() });
export const invitationText = z.object({ subject: z.string(), text: z.string() });

export const noticeText = invitationText.extend({ canMail: z.boolean() });
export const composedInvitation = invitationText.extend({ passcode: z.string().optional() });

export const invitationFailures = defineFailures({
  link_not_held: ['CONFLICT', 'This link has expired, or was never delivered. Send an invitation instead.'],
  mail_off: ['CONFLICT', 'No mail server is set up (SMTP_URL). Copy the invitation and send it yourself.'],
  no_sender: [
    'CONFLICT',
    "There is no address to send from. Give the workspace's contact one, or set MAIL_FROM.",
  ],
  no_address: ['BAD_REQUEST', 'This recipient has no e-mail address.'],
});

export type MailCause = z.infer<typeof mailCause>;
export type InvitationCause = z.infer<typeof invitationCause>;
export type CheckAddressInput = z.infer<typeof checkAddressInput>;
export type AddressUse = z.infer<typeof addressUse>;
export type InvitationProblem = z.infer<typeof invitationProblem>;
export type InvitationGroup = z.infer<typeof invitationGroup>;
export type Invitee = z.input<typeof invitee>;
export type InvitationSummary = z.infer<typeof invitationSummary>;
export type InviteeList = z.input<typeof inviteeList>;
export type InvitationText = z.infer<typeof invitationText>;
export type ComposeInvitationInput = z.infer<typeof composeInvitationInput>;
export type SendInvitationInput = z.infer<typeof sendInvitationInput>;
export type SendInvitationsInput = z.infer<typeof sendInvitationsInput>;
export type NotifyAllInput = z.infer<typeof notifyAllInput>;
