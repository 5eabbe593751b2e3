import type { SetAccountStatusInput, UpdateAccountInput } from '@postern/contract/accounts';
import { fieldsOf, recordAudit } from '../../../platform/audit/record-audit.ts';
import { nextVersion } from '../../../platform/db/next-version.ts';
import { refuseTakenId } from '../../../platform/db/outside-ids.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockAccount } from './lock-account.ts';
import { searchTermsOf } from './search-terms.ts';

export function updateAccount(
  scope: Scope,
  { uid, version: read, endResetLink, ...changes }: UpdateAccountInput,
): Promise<void> {
  return scope.transact(async (scope) => {
    const account = await lockAccount(scope, uid);
    const { name, email } = account;
    const version = nextVersion(account, read);
    const searchTerms = searchTermsOf({ uid, name: changes.name ?? name, email: changes.email ?? email });
    await scope.db.account
      .update({ where: { uid }, data: { ...changes, searchTerms, version } })
      .catch(refuseTakenId);
    await recordAudit(scope, 'account.updated', uid, fieldsOf(changes));
    const isReaddressed = changes.email !== undefined && changes.email !== email;
    if (!endResetLink && !isReaddressed) return;
    // A link that was mailed to the old address always ends.
    const { count } = await scope.db.passwordReset.deleteMany({
      where: { uid, isMailed: endResetLink ? undefined : true },
    });
    if (count > 0) await recordAudit(scope, 'account.reset_link_ended', uid);
  });
}

/** Ends the account's sessions and its reset link. */
export async function revokeAccess({ db }: Scope, uid: string): Promise<void> {
  await db.customerSession.updateMany({
    where: { uid, expiresAt: { gt: new Date() } },
    data: { status: 'revoked' },
  });
  await db.passwordReset.deleteMany({ where: { uid } });
}

export function setAccountStatus(scope: Scope, { uid, status }: SetAccountStatusInput): Promise<void> {
  return scope.transact(async (scope) => {
    await lockAccount(scope, uid);
    await scope.db.account.update({ where: { uid }, data: { status } });
    if (status !== 'active') await revokeAccess(scope, uid);
    await recordAudit(scope, 'account.status_changed', uid, { status });
  });
}
