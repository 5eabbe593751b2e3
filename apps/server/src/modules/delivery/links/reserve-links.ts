import type { Invitation, Link } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { getLinkSettings, requiresCodeByDefault } from '../access/settings.ts';
import { mintLink } from './mint-link.ts';

/** Makes main links whose token nobody holds. They can be revoked like any other, and work once they are mailed. */
export async function reserveLinks(
  scope: Scope,
  subjects: Subject[],
  expiresAt: Date | null,
): Promise<Link[]> {
  const { db, workspaceId } = scope;
  const settings = await getLinkSettings(scope);
  return db.link.createManyAndReturn({
    data: subjects.map(({ engagementId, candidateId }) => {
      const audience = candidateId ? 'candidate' : 'company';
      const { tokenHash } = mintLink('', audience);
      const targetId = candidateId ?? engagementId;
      const requireCode = requiresCodeByDefault(settings, audience);
      return {
        workspaceId,
        engagementId,
        candidateId,
        audience,
        targetId,
        tokenHash,
        requireCode,
        expiresAt,
      };
    }),
  });
}

/** Whether nobody holds the link yet, because its first mail is waiting or has failed. */
export function isUnsent({ tokenHash, invitation }: Link & { invitation: Invitation | null }): boolean {
  if (invitation?.tokenHash !== tokenHash) return false;
  return invitation.isFirst && invitation.status !== 'sent' && invitation.problem !== 'unconfirmed';
}
