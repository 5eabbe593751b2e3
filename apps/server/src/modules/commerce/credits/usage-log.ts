import type { AccountPaging } from '@postern/contract/accounts';
import type { Page } from '@postern/contract/common';
import type { UsageEntry, UsageKind } from '../../../generated/prisma/client.ts';
import { matching, pageQuery, toPage } from '../../../platform/db/paging.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockAccount } from '../accounts/lock-account.ts';

export type UsageDetails = Partial<
  Pick<UsageEntry, 'note' | 'reason' | 'fingerprintMatch' | 'periodFrom' | 'periodTo' | 'modules'>
>;

/** For what costs nothing. A booking writes its own row. */
export function recordUsage(
  scope: Scope,
  uid: string,
  kind: UsageKind,
  details: UsageDetails = {},
): Promise<void> {
  return scope.transact(async (scope) => {
    const { workspaceId, balance } = await lockAccount(scope, uid);
    await scope.db.usageEntry.createMany({
      data: { workspaceId, uid, kind, balanceAfter: balance, ...details },
    });
  });
}

export async function listUsage({ db }: Scope, input: AccountPaging): Promise<Page<UsageEntry>> {
  const { after, window } = pageQuery(input, 'desc');
  const where = { uid: input.uid, ...after, ...matching(input.search, 'note') };
  return toPage(await db.usageEntry.findMany({ where, ...window }), input);
}
