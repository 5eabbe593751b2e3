import { z } from 'zod';
import {
  email,
  id,
  line,
  listOf,
  name,
  newPassword,
  readVersion,
  searchPaging,
  timestamp,
  workspaceRef,
} from './common.ts';
import { defineFailures } from './errors.ts';
import { externalIdOnCreate, externalIdOnUpdate, syncFields, syncFilter } from './outside-ids.ts';
import { parseUid } from './uid.ts';

/** The most that can be booked at once, and granted to one account in all. */
export const MAX_CREDITS = 1_000_000_000;

/** What is no UID passes unchanged, and is then refused like an account that does not exist. */
export const uid = line(64)
  .min(1)
  .overwrite((typed) => parseUid(typed) ?? typed);
export const fingerprint = line(200).min(1);
export const accountStatus = z.enum(['active', 'suspended', 'disabled']);

export const account = z.object({
  uid: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  status: accountStatus,
  balance: z.int(),
  totalGranted: z.int(),
  fingerprint: z.string().nullable(),
  lastSignInAt: timestamp.nullable(),
  erasedAt: timestamp.nullable(),
  createdAt: timestamp,
  ...syncFields.shape,
});
export const accountList = listOf(account);
export const accountDetails = account.extend({
  workspaceId: z.string(),
  version: z.int(),
  hasPassword: z.boolean(),
  /** Null unless it has a password link that works. */
  resetLinkExpiresAt: timestamp.nullable(),
  /** The number of lines on its statement. */
  entryCount: z.int(),
  engagements: z.array(z.object({ id: z.string(), title: z.string(), companyName: z.string() })),
});
export const createdAccount = z.object({ uid: z.string() });
export const resetLink = z.object({ url: z.string(), expiresAt: timestamp });

export const customerSessionList = listOf(
  z.object({
    id: z.string(),
    status: z.enum(['active', 'consumed', 'revoked']),
    address: z.string(),
    userAgent: z.string(),
    fingerprint: z.string().nullable(),
    fingerprintMatch: z.boolean().nullable(),
    createdAt: timestamp,
    expiresAt: timestamp,
  }),
);

/** On either an account or an address. */
export const signInBlock = z.object({
  uid: z.string().nullable(),
  accountName: z.string().nullable(),
  address: z.string().nullable(),
  /** The workspace's accounts that it keeps out: for an address, those that were tried from there. */
  affectedUids: z.array(z.string()),
  until: timestamp,
});
export const signInBlockList = listOf(signInBlock);

export const accountRef = z.object({ uid });
export const accountPaging = accountRef.extend(searchPaging.shape);
export const listAccountsInput = workspaceRef.extend({
  ...searchPaging.shape,
  ...syncFilter.shape,
  status: accountStatus.optional(),
});
export const createAccountInput = workspaceRef.extend({
  name,
  email,
  /** Without one, the customer chooses it through `accounts.issueResetLink`. */
  password: newPassword.optional(),
  credits: z.int().min(0).max(MAX_CREDITS).default(0),
  externalId: externalIdOnCreate,
});
export const updateAccountInput = accountRef.extend({
  name: name.optional(),
  email: email.optional(),
  /** Null clears it. */
  fingerprint: fingerprint.nullish(),
  /** Ends its password link, which may have gone to a wrong address. */
  endResetLink: z.boolean().optional(),
  externalId: externalIdOnUpdate,
  version: readVersion,
});
export const setAccountStatusInput = accountRef.extend({ status: accountStatus });
export const tieEngagementInput = accountRef.extend({ engagementId: id });
export const liftAddressBlockInput = workspaceRef.extend({ address: line(100).min(1) });

export const accountFailures = defineFailures({
  account_erased: ['CONFLICT', 'This account has been erased, and cannot be changed.'],
  account_inactive: ['CONFLICT', 'This account is suspended or disabled.'],
});

export type Account = z.input<typeof account>;
export type AccountDetails = z.input<typeof accountDetails>;
export type AccountStatus = z.infer<typeof accountStatus>;
export type AccountPaging = z.infer<typeof accountPaging>;
export type SignInBlock = z.input<typeof signInBlock>;
export type ListAccountsInput = z.infer<typeof listAccountsInput>;
export type CreateAccountInput = Omit<z.infer<typeof createAccountInput>, 'workspaceId'>;
export type UpdateAccountInput = z.infer<typeof updateAccountInput>;
export type SetAccountStatusInput = z.infer<typeof setAccountStatusInput>;
export type TieEngagementInput = z.infer<typeof tieEngagementInput>;
