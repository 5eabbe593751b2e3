import { useMatchRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TextLink } from '../../kit/links.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useMe } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function BackupBanner(): ReactNode {
  const t = useTexts();
  const isOnTab = useMatchRoute()({ to: '/installation/backups' });
  const { state } = trpc.backups.status.useQuery(undefined, { enabled: useMe().isOwner }).data ?? {};
  if (isOnTab || (state !== 'failed' && state !== 'overdue')) return null;
  return (
    <Notice tone="warning">
      {t(`${state}Banner`)}{' '}
      <TextLink to="/installation/backups" underline="always">
        {t('show')}
      </TextLink>
    </Notice>
  );
}
