import { type InvitationText, invitationFailures, type NotifyAllInput } from '@postern/contract/invitations';
import type { Link } from '../../../generated/prisma/client.ts';
import { recordAudits } from '../../../platform/audit/record-audit.ts';
import { inBatches } from '../../../platform/db/in-batches.ts';
import { refuseUnlessAsSeen } from '../../../platform/db/next-version.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { enqueue } from '../../../platform/jobs/enqueue.ts';
import type { Mailer } from '../../../platform/mail/mailer.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { lockEngagement } from '../../engagements/index.ts';
import { postboxOf } from '../access/mail-to-holder.ts';
import { noticeJob } from './notice-job.ts';
import { requireMail } from './queue-invitations.ts';
import { findRecipient, loadRecipients, type Recipient } from './recipients.ts';
import { releaseTimes } from './released-targets.ts';
import { writeNotice } from './write-letter.ts';

export function holdsLiveLink(recipient: Recipient): recipient is Recipient & { link: Link } {
  const { link, holdsLink } = recipient;
  return link !== null && holdsLink && !(link.expiresAt && link.expiresAt <= new Date());
}

/** Whether something was released after they got their link, last looked, and were last told. */
export function hasNews(recipient: Recipient, released: Map<string, Date>): boolean {
  if (!holdsLiveLink(recipient) || recipient.invitation?.status === 'queued') return false;
  const { link, invitation, notice } = recipient;
  const releasedAt = released.get(link.targetId);
  const mails = [invitation, notice].filter((mail) => mail?.status !== 'failed');
  const known = [link.createdAt, link.lastOpenedAt, ...mails.map((mail) => mail?.updatedAt)];
  return releasedAt !== undefined && known.every((at) => !at || at < releasedAt);
}

/** An earlier notice is deleted, so its job finds nothing to send. */
async function queue(scope: Scope, linkIds: string[]): Promise<{ queued: number }> {
  const { db, workspaceId } = scope;
  for (const some of inBatches(linkIds)) await db.linkNotice.deleteMany({ where: { linkId: { in: some } } });
  const notices = await db.linkNotice.createManyAndReturn({
    data: linkIds.map((linkId) => ({ workspaceId, linkId })),
  });
  await enqueue(
    scope,
    noticeJob,
    notices.map(({ id, linkId }) => ({ noticeId: id, linkId })),
  );
  await recordAudits(
    scope,
    'link.notified',
    linkIds.map((targetId) => ({ targetId, details: {} })),
  );
  return { queued: linkIds.length };
}

async function findHolder(scope: Scope, linkId: string): Promise<Recipient & { link: Link }> {
  const link = await scope.db.link.findUniqueOrThrow({ where: { id: linkId } });
  const { engagementId, candidateId, contactName } = link;
  const recipient = await findRecipient(scope, { engagementId, candidateId }, contactName);
  if (!holdsLiveLink(recipient)) throw new Refusal(invitationFailures.link_not_held);
  return recipient;
}

export function notify(
  scope: Scope,
  mailer: Mailer | undefined,
  linkId: string,
): Promise<{ queued: number }> {
  return scope.transact(async (scope) => {
    await requireMail(scope, mailer);
    const { email, engagementId } = await findHolder(scope, linkId);
    if (!email) throw new Refusal(invitationFailures.no_address);
    await lockEngagement(scope, engagementId);
    return queue(scope, [linkId]);
  });
}

export function notifyAll(
  scope: Scope,
  mailer: Mailer | undefined,
  { engagementId, seen }: NotifyAllInput,
): Promise<{ queued: number }> {
  return scope.transact(async (scope) => {
    await requireMail(scope, mailer);
    await lockEngagement(scope, engagementId);
    const released = await releaseTimes(scope, engagementId);
    const everyone = await loadRecipients(scope, { engagementId, candidateId: null });
    const due = everyone.filter((one) => one.email && hasNews(one, released));
    refuseUnlessAsSeen({ count: due.length }, seen);
    const sent = await queue(
      scope,
      due.flatMap(({ link }) => link?.id ?? []),
    );
    await recordAudits(scope, 'engagement.notified', [
      { targetId: engagementId, details: { count: sent.queued } },
    ]);
    return sent;
  });
}

/** The text, for staff to check or to send themselves. */
export async function composeNotice(
  scope: Scope,
  { mailer, publicUrl }: Pick<Services, 'mailer' | 'publicUrl'>,
  linkId: string,
): Promise<InvitationText & { canMail: boolean }> {
  const { link } = await findHolder(scope, linkId);
  const letter = await writeNotice(scope, link, mailer && publicUrl);
  return { ...letter, canMail: (await postboxOf(scope, mailer, link)) !== null };
}
