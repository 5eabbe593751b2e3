import { setTimeout as sleep } from 'node:timers/promises';
import { authFailures } from '@postern/contract/auth';
import { GuardError, hashToken } from '@postern/guards';
import { MINUTE_MS } from '../../../platform/access/limits.ts';
import type { Context } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';

/** Wrong passwords for one account, from anywhere, before it counts as under attack. */
const TOLERATED = { limit: 20, windowMs: 60 * MINUTE_MS };
/** What each address may then get wrong. */
const UNDER_ATTACK = { limit: 2, windowMs: 15 * MINUTE_MS };
const PAUSE_MS = 1000;

/**
 * Never refuses an address for what others have guessed, so a stranger cannot lock the user out.
 * An address with no account is treated alike, so this reveals nobody.
 */
export async function slowGuessing<Result>(
  { services: { limiter, clientKey }, request }: Context,
  email: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  const account = `guessed:${hashToken(email)}`;
  const pair = `${account}:${clientKey(request.peerAddress, request.headers)}`;
  // Charged first, so that guesses sent at once get no more.
  const { allowed, retryAfterMs, refund } = await limiter.reserve([{ key: pair, ...UNDER_ATTACK }]);
  if (!(await limiter.peek(account, TOLERATED)).allowed) {
    if (!allowed) throw new GuardError('rate_limited', { retryAfterMs });
    await sleep(PAUSE_MS);
  }
  let isWrong = false;
  try {
    return await attempt();
  } catch (error) {
    isWrong = error instanceof Refusal && error.failure === authFailures.wrong_credentials;
    throw error;
  } finally {
    await (isWrong ? limiter.check(account, TOLERATED) : refund());
  }
}
