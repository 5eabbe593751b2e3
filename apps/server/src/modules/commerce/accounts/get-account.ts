import type { AccountDetails } from '@postern/contract/accounts';
import { parseUid } from '@postern/contract/uid';
import type { InstallationScope, Scope } from '../../../platform/db/scope.ts';

export async function getAccount({ db }: Scope, uid: string): Promise<AccountDetails> {
  const { passwordHash, engagements, resets, ...account } = await db.account.findUniqueOrThrow({
    where: { uid },
    omit: { searchTerms: true },
    include: {
      engagements: { select: { engagement: true }, orderBy: { engagementId: 'desc' } },
      resets: { where: { expiresAt: { gt: new Date() } } },
    },
  });
  return {
    ...account,
    hasPassword: passwordHash !== null,
    resetLinkExpiresAt: resets[0]?.expiresAt ?? null,
    engagements: engagements.map(({ engagement }) => engagement),
  };
}

/** For callers that have only a typed UID, and no workspace yet. */
export async function locateAccount(
  installation: InstallationScope,
  typedUid: string,
): Promise<{ uid: string; scope: Scope } | null> {
  const uid = parseUid(typedUid);
  const account = uid && (await installation.db.account.findUnique({ where: { uid } }));
  return account ? { uid: account.uid, scope: installation.within(account.workspaceId) } : null;
}
