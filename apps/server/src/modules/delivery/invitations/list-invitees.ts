import type { SearchPaging } from '@postern/contract/common';
import {
  type InvitationGroup,
  type InvitationSummary,
  type Invitee,
  type InviteeList,
  invitationProblem,
} from '@postern/contract/invitations';
import type { Subject } from '../../../platform/access/targets.ts';
import { pageInMemory } from '../../../platform/db/page-in-memory.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { targetIdOf } from '../reports/versions.ts';
import type { Recipient } from './recipients.ts';
import { isInGroup, loadRecipients } from './recipients.ts';
import { releasedTargets } from './released-targets.ts';

function toInvitee(recipient: Recipient, released: Set<string>): Invitee {
  const { name, email, link, invitation, holdsLink, candidateId } = recipient;
  const targetId = targetIdOf(recipient);
  return {
    audience: candidateId ? 'candidate' : 'company',
    targetId,
    contactName: link?.contactName ?? '',
    name,
    email,
    hasRelease: released.has(targetId),
    link: holdsLink ? link : null,
    invitation: invitation && {
      ...invitation,
      problem: invitationProblem.nullable().parse(invitation.problem),
    },
  };
}

function summarise(recipients: Recipient[], released: Set<string>): Omit<InvitationSummary, 'canMail'> {
  const having = (status: string) =>
    recipients.filter(({ invitation }) => invitation?.status === status).length;
  function sizeOf(group: InvitationGroup): InvitationSummary['groups'][InvitationGroup] {
    const members = recipients.filter((recipient) => isInGroup(recipient, group));
    return {
      count: members.length,
      withLink: members.filter(({ holdsLink }) => holdsLink).length,
      withoutRelease: members.filter((member) => !released.has(targetIdOf(member))).length,
    };
  }
  return {
    queued: having('queued'),
    sent: having('sent'),
    failed: having('failed'),
    withoutAddress: recipients.filter(({ email }) => !email).length,
    groups: { new: sizeOf('new'), failed: sizeOf('failed'), all: sizeOf('all') },
  };
}

export async function listInvitees(
  scope: Scope,
  subject: Subject,
  input: SearchPaging,
  canMail: boolean,
): Promise<InviteeList> {
  const recipients = await loadRecipients(scope, subject);
  const released = await releasedTargets(scope, [subject.engagementId]);
  const { items, nextCursor } = pageInMemory(recipients, input, ({ name, email }) => [name, email ?? '']);
  return {
    items: items.map((recipient) => toInvitee(recipient, released)),
    nextCursor,
    summary: { canMail, ...summarise(recipients, released) },
  };
}
