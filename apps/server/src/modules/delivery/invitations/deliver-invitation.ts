import type { InvitationProblem } from '@postern/contract/invitations';
import type { Invitation, Link } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { JobContext } from '../../../platform/jobs/define-job.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { mintLink } from '../links/mint-link.ts';
import { activateLink } from '../links/reserve-links.ts';
import type { Recipient } from './recipients.ts';
import { findRecipient } from './recipients.ts';
import { writeLetter } from './write-letter.ts';

type Waiting = Recipient & { link: Link; invitation: Invitation };

/** Null once the invitation is sent or superseded, or its link replaced or revoked. */
async function findWaiting(scope: Scope, invitationId: string): Promise<Waiting | null> {
  const link = await scope.db.link.findFirst({
    where: { invitation: { id: invitationId, status: 'queued' } },
  });
  if (!link) return null;
  const { invitation, ...recipient } = await findRecipient(scope, link, link.contactName);
  return invitation?.id === invitationId ? { ...recipient, link, invitation } : null;
}

function confirmSent(scope: Scope, sent: Waiting, tokenHash: string): Promise<void> {
  const { id, expiresAt, isFirst } = sent.invitation;
  return scope.transact(async (scope) => {
    await lockEngagement(scope, sent.engagementId);
    const current = await findWaiting(scope, id);
    if (!current) return;
    if (current.email !== sent.email)
      throw new Error('The address was corrected while the mail was on its way');
    if (!(await activateLink(scope, current.link, { tokenHash, expiresAt, isFirst }))) return;
    await scope.db.invitation.update({
      where: { id },
      data: { status: 'sent', tokenHash, problem: null, attempts: { increment: 1 } },
    });
    await recordAudit(scope, 'link.mailed', current.link.id);
  });
}

/**
 * The new token starts to work only after the mail server has accepted the mail. So a failed send leaves
 * the old link working, and a mail whose fate is unknown carries a link that opens nothing.
 */
export async function deliverInvitation(
  { scope, publicUrl, mailer }: JobContext,
  invitationId: string,
): Promise<InvitationProblem | undefined> {
  const waiting = await findWaiting(scope, invitationId);
  if (!waiting) return undefined;
  const { name, email, link, invitation } = waiting;
  if (!mailer) return 'mail_off';
  if (!email) return 'no_address';
  if (invitation.expiresAt && invitation.expiresAt <= new Date()) return 'expiry_passed';

  const { url, tokenHash } = mintLink(publicUrl, link.audience);
  const { sender, subject, text } = await writeLetter(scope, waiting, url, invitation.expiresAt);
  await mailer.send({
    from: { name: sender.workspaceName, address: mailer.defaultSender ?? sender.contactEmail },
    to: { name, address: email },
    replyTo: sender.contactEmail ? { name: sender.contactName, address: sender.contactEmail } : undefined,
    subject,
    text,
  });
  await confirmSent(scope, waiting, tokenHash);
  return undefined;
}
