import { z } from 'zod';
import { accountRef, MAX_CREDITS } from './accounts.ts';
import { language, line, listOf, searchPaging, timestamp } from './common.ts';
import { defineFailures } from './errors.ts';

export const LINES_PER_EXPORT = 10_000;

export const amount = z.int().min(1).max(MAX_CREDITS);

export const bookingInput = accountRef.extend({
  amount,
  /** Sent again for the same account, it books nothing and gets the first answer. */
  idempotencyKey: line(255).min(1),
  /** Stands on the statement, where the customer reads it too. */
  note: line().optional(),
});
export const booked = z.object({ balance: z.int() });

export const statementPaging = searchPaging.extend({
  cursor: z
    .string()
    .regex(/^\d{1,9}$/)
    .nullish(),
});
export const statementInput = accountRef.extend(statementPaging.shape);
export const exportStatementInput = accountRef.extend({
  language: language.default('en'),
  /** Counts from 1, oldest first. Needed for a statement that is longer than one file. */
  part: z.coerce.number().int().min(1).max(100_000).optional(),
});

export const statementLine = z.object({
  position: z.int(),
  kind: z.enum(['top_up', 'deduction', 'charge', 'purchase']),
  amount: z.int(),
  balanceAfter: z.int(),
  note: z.string(),
  createdAt: timestamp,
});
export const statement = listOf(statementLine);
export const balanceHistory = z.array(statementLine.pick({ balanceAfter: true, createdAt: true }));

export const usageList = listOf(
  z.object({
    id: z.string(),
    kind: z.enum([
      'sign_in',
      'sign_in_failed',
      'preview',
      'download',
      'download_failed',
      'top_up',
      'deduction',
      'charge',
    ]),
    creditsUsed: z.int(),
    balanceAfter: z.int(),
    note: z.string(),
    reason: z.string().nullable(),
    fingerprintMatch: z.boolean().nullable(),
    periodFrom: z.string().nullable(),
    periodTo: z.string().nullable(),
    modules: z.array(z.string()),
    createdAt: timestamp,
  }),
);

export const creditFailures = defineFailures({
  insufficient_credits: ['PAYMENT_REQUIRED', 'The balance does not cover this.'],
  too_many_credits: ['BAD_REQUEST', 'An account can be granted a billion credits at most.'],
  statement_too_long: ['BAD_REQUEST', `A file holds ${LINES_PER_EXPORT} lines. Ask for one part at a time.`],
  idempotency_key_reused: ['CONFLICT', 'This idempotency key was used for a different booking.'],
});

export type BookingInput = z.infer<typeof bookingInput>;
export type ExportStatementInput = z.infer<typeof exportStatementInput>;
export type Booked = z.infer<typeof booked>;
export type StatementLine = z.input<typeof statementLine>;
export type StatementPaging = z.infer<typeof statementPaging>;
