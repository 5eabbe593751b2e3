import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../kit/notice.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useTexts } from './texts.ts';

interface ReadyProps {
  name: string;
  link: { url: string; expiresAt: string | null };
  problem?: string;
}

export function ReadyDialog({ name, link: { url, expiresAt }, problem }: ReadyProps): ReactNode {
  const t = useTexts();
  const { lastDay, timeZone } = useFormat();
  return (
    <SecretDialog title={t('readyTitle', { name })} label={t('link')} secret={url} copyLabel={t('copyLink')}>
      <Text>
        {t('holderWarning', { name })}{' '}
        {expiresAt ? t('worksUntil', { day: lastDay(expiresAt), timeZone }) : t('worksForever')}
      </Text>
      {problem && <Notice tone="bad">{problem}</Notice>}
    </SecretDialog>
  );
}
