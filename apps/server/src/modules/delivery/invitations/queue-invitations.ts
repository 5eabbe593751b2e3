import {
  invitationFailures,
  type SendInvitationInput,
  type SendInvitationsInput,
} from '@postern/contract/invitations';
import type { Subject } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import { inBatches } from '../../../platform/db/in-batches.ts';
import { refuseUnlessAsSeen } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockEngagement, updateCandidate } from '../../engagements/index.ts';
import { getWorkspace } from '../../identity/index.ts';
import { reserveLinks } from '../links/reserve-links.ts';
import { resolveExpiry } from '../links/resolve-expiry.ts';
import { setContactEmail } from '../links/set-contact-email.ts';
import { cutOffHolder } from './cut-off-holder.ts';
import { invitationJob } from './invitation-job.ts';
import type { Recipient } from './recipients.ts';
import { chosenExpiry, findRecipient, isInGroup, loadRecipients } from './recipients.ts';

type Ending = Pick<SendInvitationInput, 'expiresAt' | 'keepExpiry'>;

export async function requireMail(scope: Scope, mailer: Mailer | undefined): Promise<void> {
  if (!mailer) throw new Refusal(invitationFailures.mail_off);
  if (!mailer.defaultSender && !(await getWorkspace(scope)).contactEmail)
    throw new Refusal(invitationFailures.no_sender);
}

/** Returns the ids of the links. An earlier invitation is deleted, so its job finds nothing to send. */
async function queue(scope: Scope, recipients: Recipient[], ending: Ending): Promise<string[]> {
  const { db, workspaceId } = scope;
  const expiresAt = await resolveExpiry(scope, ending.expiresAt);
  const reserved = await reserveLinks(
    scope,
    recipients.filter(({ link }) => !link),
    expiresAt,
  );
  const mails = [
    ...recipients.flatMap((recipient) => {
      const { link, holdsLink } = recipient;
      const kept = ending.keepExpiry ? chosenExpiry(recipient) : null;
      return link ? { link, isFirst: !holdsLink, expiresAt, ...kept } : [];
    }),
    ...reserved.map((link) => ({ link, isFirst: true, expiresAt })),
  ];
  const linkIds = mails.map(({ link }) => link.id);

  for (const some of inBatches(linkIds)) await db.invitation.deleteMany({ where: { linkId: { in: some } } });
  const invitations = await db.invitation.createManyAndReturn({
    data: mails.map(({ link, ...mail }) => ({
      workspaceId,
      linkId: link.id,
      tokenHash: link.tokenHash,
      ...mail,
    })),
    select: { id: true, linkId: true },
  });
  await enqueue(
    scope,
    invitationJob,
    invitations.map(({ id, linkId }) => ({ invitationId: id, linkId })),
  );
  return linkIds;
}

export function sendInvitation(
  scope: Scope,
  mailer: Mailer | undefined,
  subject: Subject,
  { contactName, email, seen, ...ending }: SendInvitationInput,
): Promise<{ queued: number }> {
  return scope.transact(async (scope) => {
    await requireMail(scope, mailer);
    await lockEngagement(scope, subject.engagementId);
    const recipient = await findRecipient(scope, subject, contactName);
    refuseUnlessAsSeen({ email: recipient.email, hasLink: recipient.holdsLink }, seen);
    if (!email && !recipient.email) throw new Refusal(invitationFailures.no_address);
    const [linkId = ''] = await queue(scope, [recipient], ending);
    if (email && email !== recipient.email) {
      const { candidateId } = subject;
      await (candidateId
        ? updateCandidate(scope, subject, { candidateId, email, keepLink: true })
        : setContactEmail(scope, linkId, email));
      if (recipient.email) await cutOffHolder(scope, subject, contactName);
    }
    await recordAudit(scope, 'link.invited', linkId, { ...subject });
    return { queued: 1 };
  });
}

export function sendInvitations(
  scope: Scope,
  mailer: Mailer | undefined,
  { engagementId, to, seen, ...ending }: SendInvitationsInput,
): Promise<{ queued: number }> {
  return scope.transact(async (scope) => {
    await requireMail(scope, mailer);
    await lockEngagement(scope, engagementId);
    const everyone = await loadRecipients(scope, { engagementId, candidateId: null });
    const group = everyone.filter((one) => isInGroup(one, to));
    const withLink = group.filter(({ holdsLink }) => holdsLink).length;
    refuseUnlessAsSeen({ count: group.length, withLink }, seen);
    const { length: queued } = await queue(scope, group, ending);
    await recordAudit(scope, 'engagement.invited', engagementId, { group: to, count: queued });
    return { queued };
  });
}
