import { commonFailures } from '@postern/contract/errors';
import type { InvitationGroup } from '@postern/contract/invitations';
import type { Invitation, Link } from '../../../generated/prisma/client.ts';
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
    include: { invitation: true },
    orderBy: { contactKey: 'asc' },
  });
  return (links[0]?.contactKey === '' ? links : [null, ...links]).map((link) => ({
    engagementId,
    candidateId: null,
    name: link?.contactName || companyName,
    email: link?.contactEmail ?? null,
    ...deliveryOf(link),
  }));
}

async function candidateRecipients(
  { db }: Scope,
  { engagementId, candidateId }: Subject,
): Promise<Recipient[]> {
  const candidates = await db.candidate.findMany({
    where: { engagementId, id: candidateId ?? undefined },
    include: { links: { include: { invitation: true } } },
    orderBy: { id: 'asc' },
  });
  return candidates.map(({ id, name, email, links }) => ({
    engagementId,
    candidateId: id,
    name,
    email,
    ...deliveryOf(links[0]),
  }));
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
