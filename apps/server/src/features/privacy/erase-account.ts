import { type EraseAccountInput, type ErasedCounts, privacyFailures } from '@postern/contract/privacy';
import type { Scope } from '../../db/scope.ts';
import { Refusal } from '../../refusal.ts';
import { wipeAccount } from '../accounts/wipe-account.ts';
import { recordAudit } from '../audit/record-audit.ts';

export function eraseAccount(scope: Scope, { uid, confirmUid }: EraseAccountInput): Promise<ErasedCounts> {
  return scope.transact(async (scope) => {
    if (confirmUid !== uid) throw new Refusal(privacyFailures.confirmation_mismatch);
    const counts = await wipeAccount(scope, uid);
    await recordAudit(scope, 'account.erased', uid, counts);
    return counts;
  });
}
