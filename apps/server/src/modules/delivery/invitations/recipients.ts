import { commonFailures } from '@postern/contract/errors';
import type { InvitationGroup } from '@postern/contract/invitations';
import type { Invitation, Link, LinkNotice } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { contactKeyOf } from '../links/issue-link.ts';
import { isUnsent } from '../links/reserve-links.ts';

export interface Delivery {
  link: Link | null;
  /** Null again once the link has been replaced by hand. */
  invitation: Invitation | null;
  /** False while the link is only reserved for a mail. */
  holdsLink: boolean;
}

/** A candidate, the company, or a contact at the company who has a link of their own. */
export interface Recipient extends Subject, Delivery {
  name: string;
  email: string | null;
  notice: LinkNotice | null;
}

export function deliveryOf(link: (Link & { invitation: Invitation | null }) | null | undefined): Delivery {
  if (!link) return { link: null, invitation: null, holdsLink: false };
  const invitation = link.invitation?.tokenHash === link.tokenHash ? link.invitation : null;
  return { link, invitation, holdsLink: !isUnsent(link) };
}

async function companyRecipients({ db }: Scope, engagementId: string): Promise<Recipient[]> {
  const { companyName } = await db.engagement.findUniqueOrThrow({ where: { id: engagementId } });
  const links = await db.link.findMany({
    where: { targetId: engagementId },
    include: { invitation: true, notice: true },
    orderBy: { contactKey: 'asc' },
  });
  return (links[0]?.contactKey === '' ? links : [null, ...links]).map((link) => ({
    engagementId,
    candidateId: null,
    name: link?.contactName || companyName,
    email: link?.contactEmail ?? null,
    notice: link?.notice ?? null,
    ...deliveryOf(link),
  }));
}

async function candidateRecipients(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
): Promise<Recipient[]> {
  const ofSubject = { engagementId, candidateId: candidateId ?? undefined };
  // Not by `include`, which names every parent row in its query and so has a limit.
  const candidates = await db.candidate.findMany({
    where: { engagementId, id: candidateId ?? undefined },
    select: { id: true, name: true, email: true },
    orderBy: { id: 'asc' },
  });
  const links = await db.link.findMany({ where: ofSubject });
  const invitations = await db.invitation.findMany({ where: { link: ofSubject } });
  const notices = await db.linkNotice.findMany({ where: { link: ofSubject } });
  const noticeOf = new Map(notices.map((notice) => [notice.linkId, notice]));
  const linkOf = new Map(links.map((link) => [link.candidateId, link]));
  const invitationOf = new Map(invitations.map((invitation) => [invitation.linkId, invitation]));
  return candidates.map(({ id, name, email }) => {
    const link = linkOf.get(id);
    const delivery = deliveryOf(link && { ...link, invitation: invitationOf.get(link.id) ?? null });
    return {
      engagementId,
      candidateId: id,
      name,
      email,
      notice: (link && noticeOf.get(link.id)) ?? null,
      ...delivery,
    };
  });
}

/** One candidate, or everyone in an engagement. */
export async function loadRecipients(scope: Scope, subject: Subject): Promise<Recipient[]> {
  const company = subject.candidateId ? [] : await companyRecipients(scope, subject.engagementId);
  return [...company, ...(await candidateRecipients(scope, subject))];
}

export async function findRecipient(scope: Scope, subject: Subject, contactName: string): Promise<Recipient> {
  const recipients = await (subject.candidateId
    ? candidateRecipients(scope, subject)
    : companyRecipients(scope, subject.engagementId));
  const recipient = recipients.find(({ link }) => (link?.contactKey ?? '') === contactKeyOf(contactName));
  if (!recipient) throw new Refusal(commonFailures.not_found);
  return recipient;
}

export function isInGroup({ email, invitation, holdsLink }: Recipient, group: InvitationGroup): boolean {
  if (!email || invitation?.status === 'queued') return false;
  return { new: !holdsLink, failed: invitation?.status === 'failed', all: true }[group];
}

/** The end that staff chose for the mail that has not gone out, or else for the link. Null once it has passed. */
export function chosenExpiry({ link, invitation }: Delivery): { expiresAt: Date | null } | null {
  const chosen = invitation && invitation.status !== 'sent' ? invitation : link;
  if (!chosen || (chosen.expiresAt && chosen.expiresAt <= new Date())) return null;
  return { expiresAt: chosen.expiresAt };
}
