import { z } from 'zod';
import { id, timestamp } from './common.ts';

/** A page sends it while nobody is at the keyboard, so that its polling keeps no session alive. */
export const UNATTENDED_HEADER = 'x-postern-unattended';

export const sessionList = z.array(
  z.object({
    id: z.string(),
    device: z.string(),
    method: z.enum(['password', 'passkey', 'firebase', 'sso', 'invitation', 'reset']),
    createdAt: timestamp,
    lastSeenAt: timestamp,
    isCurrent: z.boolean(),
  }),
);
export const sessionRef = z.object({ sessionId: id });

export const signInPolicy = z.object({
  requireSecondFactor: z.boolean(),
  idleMinutes: z.int().min(5).max(480).nullable(),
});
export const changePolicyInput = signInPolicy.partial();
export const policyDetails = signInPolicy.extend({
  /** Enabled members of staff with no second factor. */
  usersWithoutFactor: z.int(),
});

export type SessionList = z.input<typeof sessionList>;
export type ChangePolicyInput = z.infer<typeof changePolicyInput>;
export type PolicyDetails = z.infer<typeof policyDetails>;
