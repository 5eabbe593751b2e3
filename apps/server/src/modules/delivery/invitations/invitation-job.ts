import { id } from '@postern/contract/common';
import type { InvitationProblem } from '@postern/contract/invitations';
import { linkRef } from '@postern/contract/links';
import { LINK } from '../../../platform/access/targets.ts';
import { recordAudit } from '../../../platform/audit/record-audit.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob } from '../../../platform/jobs/define-job.ts';
import { MailError } from '../../../platform/mail/mailer.ts';
import { deliverInvitation } from './deliver-invitation.ts';

function markFailed(
  scope: Scope,
  invitationId: string,
  problem: InvitationProblem | undefined,
): Promise<void> {
  return scope.transact(async (scope) => {
    const [failed] = await scope.db.invitation.updateManyAndReturn({
      where: { id: invitationId, status: 'queued' },
      data: { status: 'failed', problem },
    });
    if (failed) await recordAudit(scope, 'link.undelivered', failed.linkId, { problem: failed.problem });
  });
}

export const invitationJob = defineJob({
  name: 'send-invitation',
  payload: linkRef.extend({ invitationId: id }),
  level: 'write',
  target: LINK,
  // At least six minutes in all, which outlasts the usual greylisting.
  retries: 7,
  retryDelaySeconds: 3,
  concurrency: 3,

  async run(context, { invitationId }) {
    const { scope } = context;
    try {
      const problem = await deliverInvitation(context, invitationId);
      if (problem) await markFailed(scope, invitationId, problem);
    } catch (error) {
      if (!(error instanceof MailError)) throw error;
      await scope.db.invitation.updateMany({
        where: { id: invitationId },
        data: { problem: error.problem, attempts: { increment: 1 } },
      });
      if (error.isTemporary) throw error;
      await markFailed(scope, invitationId, error.problem);
    }
  },

  // When the retries run out, the last attempt's problem says more than "failed".
  onGiveUp: (scope, { invitationId }, cause) =>
    markFailed(scope, invitationId, cause === 'failed' ? undefined : cause),
});
