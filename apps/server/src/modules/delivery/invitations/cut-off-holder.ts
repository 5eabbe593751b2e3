import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { revokeLink } from '../links/revoke-link.ts';
import { rotateLink } from '../links/rotate-link.ts';
import { findRecipient } from './recipients.ts';

/** For a changed address: the old one may be a stranger's. A mail that is waiting still goes out, with a new link. */
export async function cutOffHolder(scope: Scope, subject: Subject, contactName = ''): Promise<void> {
  const { link, invitation, holdsLink } = await findRecipient(scope, subject, contactName);
  if (!link || !holdsLink) return;
  if (invitation?.status !== 'queued') return revokeLink(scope, link.id);

  await rotateLink(scope, '', link.id);
  const { tokenHash } = await scope.db.link.findUniqueOrThrow({ where: { id: link.id } });
  await scope.db.invitation.update({
    where: { id: invitation.id },
    data: { tokenHash, isFirst: true, problem: null, replyCode: null },
  });
}
