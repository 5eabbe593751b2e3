import { type EraseAccountInput, type ErasedCounts, privacyFailures } from '@postern/contract/privacy';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { wipeAccount } from './wipe-account.ts';

export function eraseAccount(scope: Scope, { uid, confirmUid }: EraseAccountInput): Promise<ErasedCounts> {
  return scope.transact(async (scope) => {
    if (confirmUid !== uid) throw new Refusal(privacyFailures.confirmation_mismatch);
    const counts = await wipeAccount(scope, uid);
    await recordAudit(scope, 'account.erased', uid, counts);
    return counts;
  });
}
