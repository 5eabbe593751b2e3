import { skipToken } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TextLink } from '../../kit/links.tsx';
import { Notice } from '../../kit/notice.tsx';
import { useFormat } from '../../lib/format.ts';
import { useSession } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export function ErasureBanner(): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const { workspace } = useSession();
  const params = workspace?.level === 'admin' ? { workspaceId: workspace.id } : undefined;
  const { data: due } = trpc.privacy.dueSoon.useQuery(params ?? skipToken);
  if (!params || !due) return null;
  return (
    <Notice tone="warning">
      {t('dueSoon', { count: due.candidateCount, date: format.date(due.firstDueAt) })}{' '}
      <TextLink to="/w/$workspaceId/settings/retention" params={params} c="inherit" underline="always">
        {t('review')}
      </TextLink>
    </Notice>
  );
}
