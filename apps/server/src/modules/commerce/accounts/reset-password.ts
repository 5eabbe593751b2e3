import { accountFailures } from '@postern/contract/accounts';
import { createToken, hashToken } from '@postern/guards';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockAccount } from './lock-account.ts';

const RESET_LIFETIME_MS = 3 * 24 * 60 * 60 * 1000;

/** Replaces an earlier link. The old password works until the new one is set. */
export function issueResetLink(
  scope: Scope,
  uid: string,
  publicUrl: string,
): Promise<{ url: string; expiresAt: Date }> {
  const token = createToken();
  const expiresAt = new Date(Date.now() + RESET_LIFETIME_MS);
  return scope.transact(async (scope) => {
    const { db, workspaceId } = scope;
    const { status } = await lockAccount(scope, uid);
    if (status !== 'active') throw new Refusal(accountFailures.account_inactive);
    await db.passwordReset.deleteMany({ where: { uid } });
    await db.passwordReset.createMany({ data: { workspaceId, uid, tokenHash: hashToken(token), expiresAt } });
    await recordAudit(scope, 'account.reset_link_issued', uid);
    return { url: `${publicUrl}/portal/customer/password#${token}`, expiresAt };
  });
}
