import type { ChallengePurpose } from '../../../generated/prisma/client.ts';
import { MINUTE_MS } from '../../../platform/access/limits.ts';
import type { InstallationScope } from '../../../platform/db/scope.ts';

export const PASSKEY_WAIT_MS: number = 5 * MINUTE_MS;
const APP_WAIT_MS: number = 15 * MINUTE_MS;

export interface Challenge {
  value: string;
  purpose: ChallengePurpose;
  /** Null before anybody is known. */
  sessionId: string | null;
}

/** It replaces the session's earlier one of that purpose. */
export async function storeChallenge({ db }: InstallationScope, challenge: Challenge): Promise<void> {
  const { purpose, sessionId } = challenge;
  if (sessionId) await db.factorChallenge.deleteMany({ where: { purpose, sessionId } });
  const expiresAt = new Date(Date.now() + (purpose === 'addAuthenticator' ? APP_WAIT_MS : PASSKEY_WAIT_MS));
  await db.factorChallenge.create({ data: { ...challenge, expiresAt } });
}

/** True once, at most. */
export async function spendChallenge(
  { db }: InstallationScope,
  { value, purpose, sessionId }: Challenge,
): Promise<boolean> {
  // The value comes from the caller's JSON, where an object would be read as a filter.
  if (typeof value !== 'string' || !/^[\w-]+$/.test(value)) return false;
  const where = { value, purpose, sessionId, expiresAt: { gt: new Date() } };
  return (await db.factorChallenge.deleteMany({ where })).count > 0;
}
