import type { InvitationCause } from '@postern/contract/invitations';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import type { JobContext } from '../../../platform/jobs/define-job.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import { mailFrom } from '../access/mail-to-holder.ts';
import { mintLink } from '../links/mint-link.ts';
import type { Waiting } from './hand-over.ts';
import { findWaiting, handOver, markSent, OutdatedMail, settleInterrupted, takeBack } from './hand-over.ts';
import { writeLetter } from './write-letter.ts';

// With the job's waits, over six minutes, which outlasts the usual greylisting. A quota gets all of its retries.
const ATTEMPTS = 8;

/** Without a `problem`, that of the last attempt stays. */
export function markFailed(scope: Scope, invitationId: string, problem?: InvitationCause): Promise<void> {
  return scope.transact(async (scope) => {
    const [failed] = await scope.db.invitation.updateManyAndReturn({
      where: { id: invitationId, status: 'queued' },
      data: { status: 'failed', ...(problem && { problem, replyCode: null }) },
    });
    if (failed) await recordAudit(scope, 'link.undelivered', failed.linkId, { problem: failed.problem });
  });
}

/** Throws the error on if the mail is to be tried again. */
async function recordRefusal(scope: Scope, { invitation, email }: Waiting, error: MailError): Promise<void> {
  const { id, attempts } = invitation;
  // It says nothing about an address that has been corrected since.
  if ((await findWaiting(scope, id))?.email !== email) return;
  const { problem, replyCode, isTemporary } = error;
  await scope.db.invitation.updateMany({
    where: { id },
    data: { problem, replyCode, attempts: attempts + 1 },
  });
  if (isTemporary && (problem === 'quota' || attempts + 1 < ATTEMPTS)) throw error;
  await markFailed(scope, id);
}

async function sendOnce({ scope, publicUrl, mailer }: JobContext, waiting: Waiting): Promise<void> {
  const { name, email, link, invitation } = waiting;
  if (!mailer) return markFailed(scope, invitation.id, 'mail_off');
  if (!email) return markFailed(scope, invitation.id, 'no_address');
  if (invitation.expiresAt && invitation.expiresAt <= new Date())
    return markFailed(scope, invitation.id, 'expiry_passed');

  const { url, tokenHash } = mintLink(publicUrl, link.audience);
  const { sender, ...letter } = await writeLetter(scope, waiting, url, invitation.expiresAt);
  const mail = mailFrom(mailer, sender, { name, address: email }, letter);
  let before = waiting;
  try {
    await mailer.send(mail, async () => {
      before = await handOver(scope, waiting, tokenHash);
    });
  } catch (error) {
    if (error instanceof MailError && error.problem === 'unconfirmed')
      return markSent(scope, before, tokenHash, error.problem);
    await takeBack(scope, before, tokenHash);
    if (error instanceof MailError) return recordRefusal(scope, waiting, error);
    if (error instanceof OutdatedMail) return;
    throw error;
  }
  await markSent(scope, before, tokenHash, null);
}

/** Ends with the invitation sent, failed or gone, or throws to be tried again. */
export async function deliverInvitation(context: JobContext, invitationId: string): Promise<void> {
  await settleInterrupted(context.scope, invitationId);
  // It is still waiting after a mail whose address was corrected on the way.
  for (;;) {
    const waiting = await findWaiting(context.scope, invitationId);
    if (!waiting || waiting.invitation.problem === 'unconfirmed') return;
    await sendOnce(context, waiting);
  }
}
