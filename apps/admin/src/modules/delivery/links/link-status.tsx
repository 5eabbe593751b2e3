import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import type { Outputs } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type LinkRow = Outputs['links']['list']['items'][number];

export interface LinkProps {
  link: LinkRow;
  /** The recipient's. */
  name: string;
}

export function hasPassed(expiresAt: string | null): boolean {
  return expiresAt !== null && Date.parse(expiresAt) <= Date.now();
}

export function LinkStatus({
  link,
}: {
  link: { expiresAt: string | null; firstOpenedAt: string | null; isUnsent?: boolean } | null;
}): ReactNode {
  const t = useTexts();
  if (!link)
    return (
      <Text span c="dimmed">
        {t('none')}
      </Text>
    );
  if (link.isUnsent) return <Status tone="warning">{t('unsent')}</Status>;
  if (hasPassed(link.expiresAt)) return <Status tone="bad">{t('expired')}</Status>;
  return link.firstOpenedAt ? <Status tone="good">{t('opened')}</Status> : <Status>{t('notOpened')}</Status>;
}
