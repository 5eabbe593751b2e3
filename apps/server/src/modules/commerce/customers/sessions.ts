import type { AccountPaging } from '@postern/contract/accounts';
import type { Page } from '@postern/contract/common';
import { shopFailures } from '@postern/contract/shop';
import type { CustomerSession } from '../../../generated/prisma/client.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { CUSTOMER_SESSION_MS } from './sign-in.ts';

export async function listSessions({ db }: Scope, input: AccountPaging): Promise<Page<CustomerSession>> {
  const { after, window } = pageQuery(input, 'desc');
  const where = {
    uid: input.uid,
    ...after,
    ...matching(input.search, 'address', 'userAgent', 'fingerprint'),
  };
  return toPage(await db.customerSession.findMany({ where, ...window }), input);
}

export async function endSession({ db }: Scope, id: string): Promise<void> {
  await db.customerSession.updateMany({ where: { id }, data: { status: 'revoked' } });
}

/** For a transaction that holds the account's lock, under which the answer stays true. */
export async function requireActiveSession({ db }: Scope, id: string): Promise<void> {
  const session = await db.customerSession.findUnique({ where: { id, status: 'active' } });
  if (!session) throw new Refusal(shopFailures.session_ended);
}

/** From now on it can only download that purchase, and has the full time to do so. */
export async function consumeSession({ db }: Scope, id: string, purchaseId: string): Promise<void> {
  const expiresAt = new Date(Date.now() + CUSTOMER_SESSION_MS);
  await db.customerSession.update({ where: { id }, data: { status: 'consumed', purchaseId, expiresAt } });
}
