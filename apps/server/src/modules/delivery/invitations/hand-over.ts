import type { Invitation, Link } from '../../../generated/prisma/client.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { lockEngagement } from '../../engagements/index.ts';
import type { Recipient } from './recipients.ts';
import { findRecipient } from './recipients.ts';

// A mailed token works from just before its mail leaves, since the mail may arrive whatever Postern hears of it.
// Until the mail server has answered, the invitation is `queued` with the problem `unconfirmed`.

export type Waiting = Recipient & { link: Link; invitation: Invitation };

/** Null once the invitation is sent or superseded, or its link replaced or revoked. Takes the engagement's lock. */
export function findWaiting(scope: Scope, invitationId: string): Promise<Waiting | null> {
  return scope.transact(async (scope) => {
    const queued = await scope.db.invitation.findFirst({
      where: { id: invitationId, status: 'queued' },
      include: { link: true },
    });
    if (!queued) return null;
    await lockEngagement(scope, queued.link.engagementId);
    await scope.lock('Link', { id: queued.linkId });
    if (!(await scope.db.link.count({ where: { id: queued.linkId } }))) return null;
    const { link, invitation, ...recipient } = await findRecipient(
      scope,
      queued.link,
      queued.link.contactName,
    );
    const isWaiting = link && invitation?.id === invitationId && invitation.status === 'queued';
    return isWaiting ? { ...recipient, link, invitation } : null;
  });
}

/** What a mail was written from has changed since. */
export class OutdatedMail extends Error {}

/** Puts the mailed token in place of the old one. Returns how things stood, for `takeBack`. */
export function handOver(scope: Scope, written: Waiting, tokenHash: string): Promise<Waiting> {
  const { id, expiresAt } = written.invitation;
  return scope.transact(async (scope) => {
    const before = await findWaiting(scope, id);
    const isCurrent =
      before?.email === written.email &&
      before.link.tokenHash === written.link.tokenHash &&
      before.invitation.expiresAt?.getTime() === expiresAt?.getTime();
    if (!isCurrent) throw new OutdatedMail();
    await scope.db.link.update({
      where: { id: before.link.id },
      data: { tokenHash, expiresAt, firstOpenedAt: null, lastOpenedAt: null },
    });
    await scope.db.invitation.update({
      where: { id },
      data: { tokenHash, problem: 'unconfirmed', replyCode: null },
    });
    return before;
  });
}

/** For a mail that was refused: the old link works again, unless it has been replaced or revoked meanwhile. */
export function takeBack(scope: Scope, { link, invitation }: Waiting, mailedHash: string): Promise<void> {
  const { id, tokenHash, expiresAt, firstOpenedAt, lastOpenedAt } = link;
  return scope.transact(async (scope) => {
    await lockEngagement(scope, link.engagementId);
    const mailed = { id, tokenHash: mailedHash };
    // An expiry that staff have set meanwhile stays.
    await scope.db.link.updateMany({
      where: { ...mailed, expiresAt: invitation.expiresAt },
      data: { expiresAt },
    });
    const { count } = await scope.db.link.updateMany({
      where: mailed,
      data: { tokenHash, firstOpenedAt, lastOpenedAt },
    });
    if (count === 0) return;
    await scope.db.invitation.updateMany({
      where: { linkId: id, tokenHash: mailedHash },
      data: { tokenHash, isFirst: invitation.isFirst, problem: null },
    });
  });
}

/** For a mail that was accepted or, with `unconfirmed`, may have been. `link` is as it stood before. */
export function markSent(
  scope: Scope,
  { link, invitation }: Pick<Waiting, 'link' | 'invitation'>,
  tokenHash: string,
  problem: 'unconfirmed' | null,
): Promise<void> {
  const { id, audience, engagementId, candidateId, lastOpenedAt } = link;
  const expiresAt = invitation.expiresAt?.toISOString();
  return scope.transact(async (scope) => {
    await lockEngagement(scope, engagementId);
    await scope.db.invitation.updateMany({
      where: { id: invitation.id, tokenHash },
      data: { status: 'sent', problem, attempts: { increment: 1 } },
    });
    if (!(await scope.db.link.count({ where: { id, tokenHash } }))) return;
    await (invitation.isFirst
      ? recordAudit(scope, 'link.issued', id, { audience, engagementId, candidateId, expiresAt })
      : recordAudit(scope, 'link.rotated', id, { lastOpenedAt: lastOpenedAt?.toISOString(), expiresAt }));
    await recordAudit(scope, 'link.mailed', id);
  });
}

/** After a crash in the hand-over. A second mail would end the link of the first, which may have arrived. */
export async function settleInterrupted(scope: Scope, invitationId: string): Promise<void> {
  const waiting = await findWaiting(scope, invitationId);
  if (waiting?.invitation.problem === 'unconfirmed')
    await markSent(scope, waiting, waiting.link.tokenHash, 'unconfirmed');
}
