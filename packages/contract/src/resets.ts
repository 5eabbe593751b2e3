import { z } from 'zod';
import { email, language, newPassword, timestamp, token } from './common.ts';
import { defineFailures } from './errors.ts';

export const MAILED_RESET_MINUTES = 30;

export const requestResetInput = z.object({ email, language: language.default('en') });
export const resetRef = z.object({ token });
export const resetDetails = z.object({ email: z.string() });
export const completeResetInput = resetRef.extend({ password: newPassword });
export const issuedReset = z.object({ url: z.string(), expiresAt: timestamp });

export const resetFailures = defineFailures({
  reset_link_invalid: ['NOT_FOUND', 'This link has been used or has expired.'],
  reset_needs_mail: ['CONFLICT', 'This installation sends no mail. Ask its owner for a link.'],
  reset_not_possible: ['CONFLICT', 'This user is disabled, has no address, or must use single sign-on.'],
});

export type RequestResetInput = z.infer<typeof requestResetInput>;
export type CompleteResetInput = z.infer<typeof completeResetInput>;
export type IssuedReset = z.input<typeof issuedReset>;
