import type { IssuedLink } from '@postern/contract/links';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { mintLink } from './mint-link.ts';

/** The old address stops working. An expiry that has passed is cleared, and a future one stays. */
export function rotateLink(scope: Scope, publicUrl: string, linkId: string): Promise<IssuedLink> {
  return scope.transact(async (scope) => {
    const { audience, lastOpenedAt } = await scope.db.link.findUniqueOrThrow({ where: { id: linkId } });
    const { url, tokenHash } = mintLink(publicUrl, audience);
    await scope.db.link.updateMany({
      where: { id: linkId, expiresAt: { lte: new Date() } },
      data: { expiresAt: null },
    });
    const { expiresAt } = await scope.db.link.update({
      where: { id: linkId },
      data: { tokenHash, firstOpenedAt: null, lastOpenedAt: null },
    });
    await recordAudit(scope, 'link.rotated', linkId, { lastOpenedAt: lastOpenedAt?.toISOString() });
    return { id: linkId, url, expiresAt };
  });
}
