import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import type { Outputs } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Replies = Outputs['briefing']['replies']['items'][number];

export function AttendanceStatus({ attendance }: Pick<Replies, 'attendance'>): ReactNode {
  const t = useTexts();
  const format = useFormat();
  if (!attendance) return <Status>{t('noReply')}</Status>;
  const { attends, message, repliedAt } = attendance;
  return (
    <div>
      <Status tone={attends ? 'good' : 'bad'}>{t(attends ? 'attends' : 'declines')}</Status>
      <Detail>{format.dateTime(repliedAt)}</Detail>
      {message && <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{message}</Text>}
    </div>
  );
}

export function ConsentStatus({ consents, isWithheld }: Pick<Replies, 'consents' | 'isWithheld'>): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const [latest, before] = consents;
  if (!latest)
    return (
      <Status tone={isWithheld ? 'warning' : 'neutral'}>{t(isWithheld ? 'noReply' : 'notAsked')}</Status>
    );
  return (
    <div>
      <Status tone={latest.isGiven ? 'good' : 'bad'}>
        {t(latest.isGiven ? 'given' : before ? 'withdrawn' : 'refused')}
      </Status>
      <Detail>
        {format.dateTime(latest.at)}
        {latest.byStaff && `, ${t('byStaff')}`}
      </Detail>
    </div>
  );
}
