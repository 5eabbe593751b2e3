import type { SearchPaging } from '@postern/contract/common';
import {
  type InvitationCause,
  type InvitationGroup,
  type InvitationProblem,
  type InvitationSummary,
  type Invitee,
  type InviteeList,
  invitationCause,
  invitationProblem,
} from '@postern/contract/invitations';
import type { Invitation } from '../../../generated/prisma/client.ts';
import type { Subject } from '../../../platform/access/targets.ts';
import { pageInMemory } from '../../../platform/db/page-in-memory.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { briefedCandidates } from '../briefing/briefed.ts';
import { targetIdOf } from '../reports/versions.ts';
import { hasNews } from './notices.ts';
import type { Recipient } from './recipients.ts';
import { chosenExpiry, isInGroup, loadRecipients } from './recipients.ts';
import { releaseTimes } from './released-targets.ts';
import { sharedAddresses } from './shared-addresses.ts';

const NAMES_SHOWN = 5;

// `problem` keeps the few values that programs know.
const PROBLEMS: Partial<Record<InvitationCause, InvitationProblem | null>> = {
  quota: 'deferred',
  mailbox_full: 'rejected',
  blocked: 'rejected',
  needs_smtputf8: 'rejected',
  unconfirmed: null,
};

function describeInvitation(invitation: Invitation): Invitee['invitation'] {
  const isOnItsWay = invitation.status === 'queued' && invitation.problem === 'unconfirmed';
  const cause = isOnItsWay ? null : invitationCause.nullable().parse(invitation.problem);
  const problem = invitationProblem.nullable().parse(cause && cause in PROBLEMS ? PROBLEMS[cause] : cause);
  return { ...invitation, cause, problem };
}

/** What the links of a subject's recipients would show now. */
interface Contents {
  released: Map<string, Date>;
  briefed: Set<string>;
}

function toInvitee(recipient: Recipient, { released, briefed }: Contents): Invitee {
  const { name, email, link, invitation, holdsLink, candidateId } = recipient;
  const targetId = targetIdOf(recipient);
  return {
    audience: candidateId ? 'candidate' : 'company',
    targetId,
    contactName: link?.contactName ?? '',
    name,
    email,
    hasRelease: released.has(targetId),
    isBriefing: briefed.has(targetId),
    hasNews: hasNews(recipient, released),
    notice: recipient.notice,
    link: holdsLink ? link : null,
    chosen: chosenExpiry(recipient),
    invitation: invitation && describeInvitation(invitation),
  };
}

function summarise(
  recipients: Recipient[],
  { released, briefed }: Contents,
): Omit<InvitationSummary, 'canMail'> {
  const having = (status: string) =>
    recipients.filter(({ invitation }) => invitation?.status === status).length;
  const shared = sharedAddresses(recipients);
  function sizeOf(group: InvitationGroup): InvitationSummary['groups'][InvitationGroup] {
    const members = recipients.filter((recipient) => isInGroup(recipient, group));
    const sharing = members.filter(({ email }) => shared.has(email)).map(({ name }) => name);
    return {
      count: members.length,
      withLink: members.filter(({ holdsLink }) => holdsLink).length,
      withoutRelease: members.map(targetIdOf).filter((id) => !released.has(id) && !briefed.has(id)).length,
      withExpiry: members.filter(chosenExpiry).length,
      sharingAddress: { count: sharing.length, names: sharing.slice(0, NAMES_SHOWN) },
    };
  }
  return {
    queued: having('queued'),
    sent: having('sent'),
    failed: having('failed'),
    withoutAddress: recipients.filter(({ email }) => !email).length,
    withNews: recipients.filter((one) => one.email && hasNews(one, released)).length,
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
  const contents = {
    released: await releaseTimes(scope, subject.engagementId),
    briefed: await briefedCandidates(scope, subject),
  };
  const { items, nextCursor } = pageInMemory(recipients, input, ({ name, email }) => [name, email ?? '']);
  return {
    items: items.map((recipient) => toInvitee(recipient, contents)),
    nextCursor,
    summary: { canMail, ...summarise(recipients, contents) },
  };
}
