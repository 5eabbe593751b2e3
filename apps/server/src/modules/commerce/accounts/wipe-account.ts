import type { Scope } from '../../../platform/db/scope.ts';
import { searchTermsOf } from './search-terms.ts';

export type WipedRows = Record<
  'sessions' | 'usageEntries' | 'failedSignIns' | 'purchases' | 'offers',
  number
>;

const PLACEHOLDER = 'Erased account';

/**
 * Removes all but the UID and the ledger, and disables the account for good. It may be repeated.
 * The caller writes the audit row, in the same transaction.
 */
export function wipeAccount(scope: Scope, uid: string): Promise<WipedRows> {
  return scope.transact(async ({ db }) => {
    const where = { uid };
    const { erasedAt } = await db.account.findUniqueOrThrow({ where });
    await db.account.update({
      where,
      data: {
        name: PLACEHOLDER,
        email: null,
        externalId: null,
        passwordHash: null,
        fingerprint: null,
        lastSignInAt: null,
        searchTerms: searchTermsOf({ uid, name: PLACEHOLDER, email: null }),
        status: 'disabled',
        erasedAt: erasedAt ?? new Date(),
      },
    });
    await db.passwordReset.deleteMany({ where });
    await db.accountEngagement.deleteMany({ where });
    return {
      sessions: (await db.customerSession.deleteMany({ where })).count,
      usageEntries: (await db.usageEntry.deleteMany({ where })).count,
      failedSignIns: (await db.failedSignIn.deleteMany({ where })).count,
      purchases: (await db.purchase.deleteMany({ where })).count,
      offers: (await db.offer.deleteMany({ where })).count,
    };
  });
}
