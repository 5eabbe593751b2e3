import { z } from 'zod';
import { audience, email, expiry, id, line, listOf, searchPaging, subjectRef, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';
import { entityRef } from './members.ts';

export const link = z.object({
  id: z.string(),
  audience,
  targetId: z.string(),
  candidateName: z.string().nullable(),
  /** Empty for the target's main link. */
  contactName: z.string(),
  contactEmail: z.string().nullable(),
  /** Nobody holds it yet: its first invitation is waiting, or has failed. */
  isUnsent: z.boolean(),
  requireCode: z.boolean(),
  /** The first instant at which the link no longer works. */
  expiresAt: timestamp.nullable(),
  firstOpenedAt: timestamp.nullable(),
  lastOpenedAt: timestamp.nullable(),
  createdAt: timestamp,
});
export const linkList = listOf(link);

/** The target of a company link is an engagement. */
export const recipientRef = z.object({ audience, targetId: id });
export const linkRef = z.object({ linkId: id });
export const listLinksInput = subjectRef.extend(searchPaging.shape).extend({ audience: audience.optional() });
export const issueLinkInput = recipientRef.extend({
  expiresAt: expiry.nullish(),
  contactName: line().optional(),
  contactEmail: email.nullish(),
  /** Left out, it follows the workspace's default for the audience. */
  requireCode: z.boolean().optional(),
});
export const requireCodeInput = linkRef.extend({ requireCode: z.boolean() });
export const extendLinkInput = linkRef.extend({ expiresAt: expiry.nullable() });

export const linksMadeByInput = entityRef.extend({ userId: id });
/** The recipient of each link. */
export const linksMadeBy = z.object({ names: z.array(z.string()) });

export const linkExpiry = z.object({ expiresAt: timestamp.nullable() });
export const linkPasscode = z.object({ passcode: z.string() });
/** It has a `passcode` if the link requires a code that cannot be mailed. */
export const issuedLink = linkExpiry.extend({
  id: z.string(),
  url: z.string(),
  passcode: z.string().optional(),
});

export const linkFailures = defineFailures({
  link_exists: ['CONFLICT', 'This recipient already has a link. Rotate it to get a new address.'],
  expiry_in_past: ['BAD_REQUEST', 'The expiry must lie in the future.'],
  contact_needs_company: ['BAD_REQUEST', 'Only a company link can be for a named contact.'],
});

export type Link = z.input<typeof link>;
export type IssuedLink = z.input<typeof issuedLink>;
export type RecipientRef = z.infer<typeof recipientRef>;
export type ListLinksInput = z.infer<typeof listLinksInput>;
export type IssueLinkInput = z.infer<typeof issueLinkInput>;
export type ExtendLinkInput = z.infer<typeof extendLinkInput>;
export type RequireCodeInput = z.infer<typeof requireCodeInput>;

export { expiry };
