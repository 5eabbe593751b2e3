import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { idempotencyFailures } from '@postern/contract/idempotency';
import type { KeyedCall, Prisma } from '../../generated/prisma/client.ts';
import type { Feature } from '../feature.ts';
import { Refusal } from '../refusal.ts';

const REMEMBERED_DAYS = 1;
const REMEMBERED_MS = REMEMBERED_DAYS * 24 * 60 * 60_000;
export const SIGN_OF_LIFE_MS = 5000;
const GIVEN_UP_AFTER_MS = 3 * SIGN_OF_LIFE_MS;
// Long enough to take over from a replica that has died, and shorter than the SDK's timeout.
const MAX_WAIT_MS = 20_000;
const MAX_PAUSE_MS = 500;

type Db = Pick<Prisma.TransactionClient, 'keyedCall'>;
type Identity = Pick<KeyedCall, 'id' | 'fingerprint'>;

/** The right to do a call's work. */
export type Claim = Pick<KeyedCall, 'id' | 'attemptId'>;

export const idempotency = {
  purge: ({ db }, over) => db.keyedCall.deleteMany({ where: { createdAt: over(REMEMBERED_DAYS) } }),
  leftOutOfBackups: ['KeyedCall'],
} satisfies Feature;

function isOlderThan(time: Date, ageMs: number): boolean {
  return Date.now() - time.getTime() > ageMs;
}

/** Claims the key, or waits for the sealed answer of the request that did. */
export async function claimOrAwait(
  db: Db,
  { id, fingerprint }: Identity,
): Promise<Claim | { answer: string }> {
  const start = new Date();
  for (let pauseMs = 20; !isOlderThan(start, MAX_WAIT_MS); pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    const claim = { id, attemptId: randomUUID() };
    const data = { ...claim, fingerprint, aliveAt: new Date(), createdAt: new Date() };
    if ((await db.keyedCall.createMany({ data, skipDuplicates: true })).count > 0) return claim;

    const first = await db.keyedCall.findUnique({ where: { id } });
    if (!first) continue;
    const { attemptId, isApplied, answer } = first;
    const isGivenUp = isOlderThan(first.aliveAt, GIVEN_UP_AFTER_MS);
    if (isOlderThan(first.createdAt, REMEMBERED_MS) || (isGivenUp && !isApplied)) {
      // Should it commit after all, either this finds it applied, or its `markApplied` finds no row.
      await db.keyedCall.deleteMany({ where: { id, attemptId, isApplied } });
      continue;
    }
    if (first.fingerprint !== fingerprint) throw new Refusal(idempotencyFailures.idempotency_key_reused);
    if (answer) return { answer };
    if (isGivenUp) throw new Refusal(idempotencyFailures.idempotency_answer_lost);
    await sleep(pauseMs);
  }
  throw new Refusal(idempotencyFailures.idempotency_in_progress);
}

/** As `claimOrAwait`, for a request that may do no work. */
export async function awaitAnswer(db: Db, identity: Identity): Promise<string | undefined> {
  for (const start = new Date(); !isOlderThan(start, MAX_WAIT_MS); await sleep(MAX_PAUSE_MS)) {
    const first = await db.keyedCall.findUnique({ where: { ...identity, isApplied: true } });
    if (!first || isOlderThan(first.createdAt, REMEMBERED_MS)) break;
    if (first.answer || isOlderThan(first.aliveAt, GIVEN_UP_AFTER_MS)) return first.answer ?? undefined;
  }
  return undefined;
}

export async function showLife(db: Db, claim: Claim): Promise<void> {
  await db.keyedCall.updateMany({ where: claim, data: { aliveAt: new Date() } });
}

/** Runs in the change's transaction, and rolls it back if a repeat has taken the key over. */
export async function markApplied(transaction: Db, claim: Claim): Promise<void> {
  const data = { isApplied: true, aliveAt: new Date() };
  const { count } = await transaction.keyedCall.updateMany({ where: claim, data });
  if (count === 0) throw new Refusal(idempotencyFailures.idempotency_in_progress);
}

export async function remember(db: Db, claim: Claim, answer: string): Promise<void> {
  await db.keyedCall.updateMany({ where: claim, data: { isApplied: true, answer } });
}

/** After a refusal, which uses up no key. */
export async function release(db: Db, claim: Claim): Promise<void> {
  await db.keyedCall.deleteMany({ where: claim });
}

/** After a fault. Only the database knows whether the change was committed, so a repeat asks it. */
export async function giveUp(db: Db, claim: Claim): Promise<void> {
  await db.keyedCall.updateMany({ where: claim, data: { aliveAt: new Date(0) } });
}
