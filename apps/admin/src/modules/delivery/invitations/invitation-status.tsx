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
  return page?.summary.queued ? 1000 : false;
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
  const { status, problem, updatedAt } = invitation;
  const isRetrying = status === 'queued' && problem;
  const tone = ({ queued: 'info', sent: 'good', failed: 'bad' } as const)[status];
  return (
    <div>
      <Status tone={isRetrying ? 'warning' : tone}>{t(isRetrying ? 'retrying' : status)}</Status>
      {problem && <Detail>{t(problem)}</Detail>}
      {status === 'sent' && <Detail>{format.dateTime(updatedAt)}</Detail>}
    </div>
  );
}
