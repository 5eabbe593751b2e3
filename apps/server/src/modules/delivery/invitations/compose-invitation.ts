import type { ComposeInvitationInput, InvitationText } from '@postern/contract/invitations';
import type { Subject } from '../../../platform/access/targets.ts';
import { refuseUnlessAsSeen } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { extendLink } from '../links/extend-link.ts';
import { issueLink } from '../links/issue-link.ts';
import { rotateLink } from '../links/rotate-link.ts';
import { chosenExpiry, findRecipient } from './recipients.ts';
import { writeLetter } from './write-letter.ts';

/** The invitation's text with a new link, for staff to send themselves. The old link stops working at once. */
export function composeInvitation(
  scope: Scope,
  publicUrl: string,
  subject: Subject,
  { contactName, keepExpiry, seen, ...input }: ComposeInvitationInput,
): Promise<InvitationText & { id: string }> {
  return scope.transact(async (scope) => {
    const recipient = await findRecipient(scope, subject, contactName);
    refuseUnlessAsSeen({ email: recipient.email, hasLink: recipient.holdsLink }, seen);
    const linkId = recipient.link?.id;
    const kept = keepExpiry ? chosenExpiry(recipient) : null;
    const expiresAt = kept ? (kept.expiresAt?.toISOString() ?? null) : input.expiresAt;
    const link = linkId
      ? {
          ...(await rotateLink(scope, publicUrl, linkId)),
          ...(await extendLink(scope, { linkId, expiresAt })),
        }
      : await issueLink(scope, publicUrl, subject, { expiresAt });
    return { id: link.id, ...(await writeLetter(scope, recipient, link.url, link.expiresAt)) };
  });
}
