import { accountFailures, MAX_CREDITS } from '@postern/contract/accounts';
import { creditFailures } from '@postern/contract/credits';
import type { LedgerEntry, LedgerKind, Prisma } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { UsageDetails } from './usage-log.ts';

export interface Booking {
  uid: string;
  kind: LedgerKind;
  /** Positive, whatever the kind. */
  amount: number;
  keyHash?: string;
  usage?: UsageDetails;
}

export function signedAmount({ kind, amount }: Booking): number {
  return kind === 'top_up' ? amount : -amount;
}

/** Staff may still correct the balance of a suspended account. */
function needsActiveAccount({ kind }: Booking): boolean {
  return kind === 'charge' || kind === 'purchase';
}

function conditionFor(booking: Booking): Prisma.AccountWhereInput {
  const { uid, kind, amount } = booking;
  return {
    uid,
    erasedAt: null,
    status: needsActiveAccount(booking) ? 'active' : undefined,
    ...(kind === 'top_up' ? { totalGranted: { lte: MAX_CREDITS - amount } } : { balance: { gte: amount } }),
  };
}

async function refusalFor({ db }: Scope, booking: Booking): Promise<Refusal> {
  const { erasedAt, status, balance } = await db.account.findUniqueOrThrow({ where: { uid: booking.uid } });
  if (erasedAt) return new Refusal(accountFailures.account_erased);
  if (needsActiveAccount(booking) && status !== 'active')
    return new Refusal(accountFailures.account_inactive);
  if (booking.kind === 'top_up') return new Refusal(creditFailures.too_many_credits);
  return new Refusal(creditFailures.insufficient_credits, { balance, needed: booking.amount });
}

/** The only place where a balance changes. One statement checks and changes it, so no race can overdraw it. */
export function appendEntry(scope: Scope, booking: Booking): Promise<LedgerEntry> {
  const { uid, kind, keyHash, usage } = booking;
  const amount = signedAmount(booking);
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    const [account] = await db.account.updateManyAndReturn({
      where: conditionFor(booking),
      data: {
        balance: { increment: amount },
        totalGranted: { increment: Math.max(0, amount) },
        entryCount: { increment: 1 },
      },
      select: { balance: true, entryCount: true },
    });
    if (!account) throw await refusalFor(scope, booking);

    const position = account.entryCount;
    const shared = { workspaceId, uid, balanceAfter: account.balance };
    const entry = await db.ledgerEntry.create({ data: { ...shared, position, kind, amount, keyHash } });
    await db.usageEntry.createMany({
      data: {
        ...shared,
        ...usage,
        kind: kind === 'purchase' ? 'download' : kind,
        ledgerPosition: position,
        creditsUsed: -amount,
      },
    });
    return entry;
  });
}
