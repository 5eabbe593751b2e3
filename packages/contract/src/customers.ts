import { z } from 'zod';
import { fingerprint, uid } from './accounts.ts';
import { givenPassword, language, newPassword, timestamp, token } from './common.ts';
import { defineFailures } from './errors.ts';
import { letterhead } from './look.ts';
import { shopSettings } from './shop.ts';

export const customerLoginInput = z.object({
  uid,
  password: givenPassword,
  fingerprint: fingerprint.optional(),
});
export const passwordLinkInput = z.object({ token });
export const setCustomerPasswordInput = passwordLinkInput.extend({ password: newPassword });
export const changeCustomerPasswordInput = z.object({ currentPassword: givenPassword, newPassword });
export const requestPasswordLinkInput = z.object({ uid, language: language.optional() });
/** Says whether this server sends mail at all, and nothing about the account. */
export const passwordLinkRequested = z.object({ sendsMail: z.boolean() });

/** Send the token as `Authorization: Bearer`. */
export const customerSession = z.object({ token: z.string(), expiresAt: timestamp, maskedUid: z.string() });

export const customer = z.object({
  maskedUid: z.string(),
  name: z.string(),
  balance: z.int(),
  workspace: z.object({ id: z.string(), name: z.string(), contactEmail: z.string(), timeZone: z.string() }),
  ...letterhead.shape,
  shop: shopSettings,
  /** The first and last day on which results were released to this customer, if any were. */
  released: z.object({ from: z.string(), to: z.string() }).nullable(),
});

export const customerFailures = defineFailures({
  wrong_uid_or_password: ['UNAUTHORIZED', 'The customer ID or the password is wrong.'],
  account_closed: ['UNAUTHORIZED', 'This account is suspended or disabled.'],
  sign_in_blocked: [
    'TOO_MANY_REQUESTS',
    'Too many sign-ins have failed. Try again later, or ask for the block to be lifted.',
  ],
  reset_link_invalid: ['NOT_FOUND', 'This link has been used, or has expired.'],
});

export type CustomerLoginInput = z.infer<typeof customerLoginInput>;
export type SetCustomerPasswordInput = z.infer<typeof setCustomerPasswordInput>;
export type ChangeCustomerPasswordInput = z.infer<typeof changeCustomerPasswordInput>;
export type RequestPasswordLinkInput = z.infer<typeof requestPasswordLinkInput>;
export type CustomerSession = z.input<typeof customerSession>;
export type Customer = z.infer<typeof customer>;
