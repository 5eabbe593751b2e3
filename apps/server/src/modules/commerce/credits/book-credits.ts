import { type Booked, type BookingInput, creditFailures } from '@postern/contract/credits';
import { hashToken } from '@postern/guards';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Booking } from './append-entry.ts';
import { appendEntry, signedAmount } from './append-entry.ts';

const ACTIONS = {
  top_up: 'account.topped_up',
  deduction: 'account.deducted',
  charge: 'account.charged',
} as const;

async function earlierAnswer({ db }: Scope, booking: Required<Booking>): Promise<Booked | null> {
  const { uid, keyHash, kind } = booking;
  const entry = await db.ledgerEntry.findUnique({ where: { uid_keyHash: { uid, keyHash } } });
  if (entry && (entry.kind !== kind || entry.amount !== signedAmount(booking))) {
    throw new Refusal(creditFailures.idempotency_key_reused);
  }
  return entry && { balance: entry.balanceAfter };
}

/** Books once for each key, and answers a repeat as it did the first time. `scope` must not be a transaction. */
export async function bookCredits(
  scope: Scope,
  kind: keyof typeof ACTIONS,
  { uid, amount, idempotencyKey, note }: BookingInput,
): Promise<Booked> {
  // A key is the caller's free text, and the ledger can never be erased.
  const booking = { uid, kind, amount, keyHash: hashToken(idempotencyKey), usage: { note } };
  try {
    return await scope.transact(async (scope) => {
      const { balanceAfter } = await appendEntry(scope, booking);
      await recordAudit(scope, ACTIONS[kind], uid, { amount, balanceAfter });
      return { balance: balanceAfter };
    });
  } catch (error) {
    // A repeat always ends here: either on the key's unique index, or refused because the first took the credits.
    const answer = await earlierAnswer(scope, booking);
    if (!answer) throw error;
    return answer;
  }
}
