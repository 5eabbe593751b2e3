import type { Invitation, Link } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { mintLink } from './mint-link.ts';

/** Makes main links whose token nobody holds. They can be revoked like any other, and work after `activateLink`. */
export function reserveLinks(
  { db, workspaceId }: Scope,
  subjects: Subject[],
  expiresAt: Date | null,
): Promise<Link[]> {
  return db.link.createManyAndReturn({
    data: subjects.map(({ engagementId, candidateId }) => {
      const audience = candidateId ? 'candidate' : 'company';
      const { tokenHash } = mintLink('', audience);
      const targetId = candidateId ?? engagementId;
      return { workspaceId, engagementId, candidateId, audience, targetId, tokenHash, expiresAt };
    }),
  });
}

/** Whether nobody holds the link yet, because its first mail is waiting or has failed. */
export function isUnsent({ tokenHash, invitation }: Link & { invitation: Invitation | null }): boolean {
  return invitation?.tokenHash === tokenHash && invitation.isFirst && invitation.status !== 'sent';
}

/** Gives a link a token that was minted beforehand. False if the link has been rotated or revoked since it was read. */
export async function activateLink(
  scope: Scope,
  link: Link,
  { tokenHash, expiresAt, isFirst }: { tokenHash: string; expiresAt: Date | null; isFirst: boolean },
): Promise<boolean> {
  const { id, audience, engagementId, candidateId, lastOpenedAt } = link;
  const { count } = await scope.db.link.updateMany({
    where: { id, tokenHash: link.tokenHash },
    data: { tokenHash, expiresAt, firstOpenedAt: null, lastOpenedAt: null },
  });
  if (count === 0) return false;
  const details = isFirst
    ? { audience, engagementId, candidateId }
    : { lastOpenedAt: lastOpenedAt?.toISOString() };
  await recordAudit(scope, isFirst ? 'link.issued' : 'link.rotated', id, {
    ...details,
    expiresAt: expiresAt?.toISOString(),
  });
  return true;
}
