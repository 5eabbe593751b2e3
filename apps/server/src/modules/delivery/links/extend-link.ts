import type { ExtendLinkInput } from '@postern/contract/links';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { resolveExpiry } from './resolve-expiry.ts';

/** Keeps the token. Null means that the link does not expire. */
export async function extendLink(scope: Scope, input: ExtendLinkInput): Promise<{ expiresAt: Date | null }> {
  const expiresAt = await resolveExpiry(scope, input.expiresAt);
  return scope.transact(async (scope) => {
    await scope.db.link.update({ where: { id: input.linkId }, data: { expiresAt } });
    // A mail that is waiting, or is tried again, would bring back the old end.
    await scope.db.invitation.updateMany({
      where: { linkId: input.linkId, status: { not: 'sent' } },
      data: { expiresAt },
    });
    await recordAudit(scope, 'link.extended', input.linkId, { expiresAt: expiresAt?.toISOString() ?? null });
    return { expiresAt };
  });
}
