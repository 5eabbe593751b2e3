import { accountFailures } from '@postern/contract/accounts';
import type { Account } from '../../../generated/prisma/client.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';

/**
 * Holds the account until the transaction ends, and refuses an erased one. Take it before writing
 * anything about the customer, or an erasure under way could miss it.
 */
export async function lockAccount({ db, lock }: Scope, uid: string): Promise<Account> {
  await lock('Account', { uid });
  const account = await db.account.findUniqueOrThrow({ where: { uid } });
  if (account.erasedAt) throw new Refusal(accountFailures.account_erased);
  return account;
}
