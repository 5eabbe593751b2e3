import { type CustomerLoginInput, type CustomerSession, customerFailures } from '@postern/contract/customers';
import { maskUid, parseUid } from '@postern/contract/uid';
import { createToken, hashToken } from '@postern/guards';
import type { Account } from '../../../generated/prisma/client.ts';
import { verifyPassword } from '../../../platform/access/passwords.ts';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { recordUsage } from '../credits/usage-log.ts';
import { countAttempt } from './sign-in-blocks.ts';

export const CUSTOMER_SESSION_MS: number = 30 * 60 * 1000;
const MAX_USER_AGENT_LENGTH = 300;

export interface Device {
  address: string;
  userAgent: string;
  fingerprint?: string;
}

function matchOf(account: Account, { fingerprint }: Device): boolean | null {
  return account.fingerprint === null ? null : account.fingerprint === fingerprint;
}

function startSession(
  scope: Scope,
  { uid, passwordHash }: Account,
  device: Device,
): Promise<CustomerSession> {
  const token = createToken();
  const expiresAt = new Date(Date.now() + CUSTOMER_SESSION_MS);
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    // The account may have been suspended, or got a new password, during the slow check of the old one.
    const account = await lockAccount(scope, uid);
    if (account.status !== 'active' || account.passwordHash !== passwordHash) {
      throw new Refusal(customerFailures.wrong_uid_or_password);
    }
    const fingerprintMatch = matchOf(account, device);
    const userAgent = device.userAgent.slice(0, MAX_USER_AGENT_LENGTH);
    await db.customerSession.createMany({
      data: {
        workspaceId,
        uid,
        tokenHash: hashToken(token),
        expiresAt,
        ...device,
        userAgent,
        fingerprintMatch,
      },
    });
    await db.account.update({ where: { uid }, data: { lastSignInAt: new Date() } });
    await recordUsage(scope, uid, 'sign_in', { fingerprintMatch });
    return { token, expiresAt, maskedUid: maskUid(uid) };
  });
}

/** A UID that belongs to nobody is answered, and blocked, like one that does. */
export async function signInCustomer(
  installation: InstallationScope,
  input: CustomerLoginInput,
  origin: Omit<Device, 'fingerprint'>,
): Promise<CustomerSession> {
  const device = { ...origin, fingerprint: input.fingerprint };
  const uid = parseUid(input.uid);
  const account = uid ? await installation.db.account.findUnique({ where: { uid, erasedAt: null } }) : null;
  await countAttempt(installation, {
    uid,
    address: device.address,
    workspaceId: account?.workspaceId ?? null,
  });

  const matches = await verifyPassword(account?.passwordHash, input.password);
  if (!account) throw new Refusal(customerFailures.wrong_uid_or_password);

  const scope = installation.within(account.workspaceId);
  if (matches) await scope.db.failedSignIn.deleteMany({ where: { uid, address: device.address } });
  if (matches && account.status === 'active') return startSession(scope, account, device);

  const failure = matches ? customerFailures.account_closed : customerFailures.wrong_uid_or_password;
  await recordUsage(scope, account.uid, 'sign_in_failed', {
    reason: failure.reason,
    fingerprintMatch: matchOf(account, device),
  });
  throw new Refusal(failure);
}
