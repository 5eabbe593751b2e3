import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import type { Outputs } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type InviteePage = Outputs['invitations']['list'];
export type Invitee = InviteePage['items'][number];

/** The `refetchInterval` of a list that shows mails on their way. */
export function whileSending(page: InviteePage | undefined): number | false {
  if (!page?.summary.queued)
    return page?.items.some(({ notice }) => notice?.status === 'queued') ? 2000 : false;
  // Each answer counts every recipient, so a long list is asked less often.
  return Math.max(1000, page.summary.queued + page.summary.sent);
}

export function InvitationStatus({ invitation }: Pick<Invitee, 'invitation'>): ReactNode {
  const t = useTexts();
  const format = useFormat();
  if (!invitation) {
    return (
      <Text span c="dimmed">
        {t('notSent')}
      </Text>
    );
  }
  const { status, cause, replyCode, updatedAt } = invitation;
  const doubt = cause && ({ queued: 'retrying', sent: 'notConfirmed', failed: null } as const)[status];
  const tone = ({ queued: 'info', sent: 'good', failed: 'bad' } as const)[status];
  return (
    <div>
      <Status tone={doubt ? 'warning' : tone}>{t(doubt ?? status)}</Status>
      {cause && (
        <Detail>
          {t(cause)} {replyCode && `(${replyCode})`}
        </Detail>
      )}
      {status === 'sent' && <Detail>{format.dateTime(updatedAt)}</Detail>}
    </div>
  );
}
