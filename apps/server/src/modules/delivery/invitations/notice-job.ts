import { id } from '@postern/contract/common';
import { linkRef } from '@postern/contract/links';
import { LINK } from '../../../platform/access/targets.ts';
import type { Scope } from '../../../platform/db/scope.ts';
import { defineJob } from '../../../platform/jobs/define-job.ts';
import { MailError } from '../../../platform/mail/mail-error.ts';
import { postboxOf } from '../access/mail-to-holder.ts';
import { writeNotice } from './write-letter.ts';

async function settle({ db }: Scope, id: string, status: 'sent' | 'failed'): Promise<void> {
  await db.linkNotice.updateMany({ where: { id, status: 'queued' }, data: { status } });
}

export const noticeJob = defineJob({
  name: 'send-notice',
  payload: linkRef.extend({ noticeId: id }),
  level: 'write',
  target: LINK,
  // Over six minutes in all, which outlasts the usual greylisting.
  retries: 7,
  retryDelaySeconds: 3,
  timeoutSeconds: 15 * 60,
  concurrency: 3,

  async run({ scope, mailer, publicUrl }, { noticeId }) {
    const where = { id: noticeId, status: 'queued' } as const;
    const notice = await scope.db.linkNotice.findFirst({ where, include: { link: true } });
    if (!notice) return;
    const postbox = await postboxOf(scope, mailer, notice.link);
    if (!postbox) return settle(scope, noticeId, 'failed');
    try {
      await postbox.send(await writeNotice(scope, notice.link, publicUrl));
    } catch (error) {
      if (!(error instanceof MailError)) throw error;
      if (error.problem !== 'unconfirmed') {
        if (error.isTemporary) throw error;
        return settle(scope, noticeId, 'failed');
      }
    }
    await settle(scope, noticeId, 'sent');
  },

  onGiveUp: (scope, { noticeId }) => settle(scope, noticeId, 'failed'),
});
