import { id } from '@postern/contract/common';
import { linkRef } from '@postern/contract/links';
import { LINK } from '../../../platform/access/targets.ts';
import { defineJob } from '../../../platform/jobs/define-job.ts';
import { deliverInvitation, markFailed } from './deliver-invitation.ts';
import { settleInterrupted } from './hand-over.ts';

export const invitationJob = defineJob({
  name: 'send-invitation',
  payload: linkRef.extend({ invitationId: id }),
  level: 'write',
  target: LINK,
  // 27 hours in all, which outlasts a daily quota.
  retries: 15,
  retryDelaySeconds: 3,
  // The mail server alone may take ten minutes to answer.
  timeoutSeconds: 15 * 60,
  concurrency: 3,

  run: (context, { invitationId }) => deliverInvitation(context, invitationId),

  async onGiveUp(scope, { invitationId }, cause) {
    await settleInterrupted(scope, invitationId);
    await markFailed(scope, invitationId, cause === 'failed' ? undefined : cause);
  },
});
