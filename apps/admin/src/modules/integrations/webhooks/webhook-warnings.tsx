import { Stack } from '@mantine/core';
import { skipToken } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TextLink } from '../../../kit/links.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { hostOf } from './webhook.ts';

/** Tells admins of each webhook that Postern has switched off. */
export function WebhookWarnings(): ReactNode {
  const t = useTexts();
  const { id: workspaceId, level } = useWorkspace();
  const { data } = trpc.webhooks.list.useQuery(level === 'admin' ? { workspaceId } : skipToken);
  const stopped = data?.items.filter(({ offReason }) => offReason && offReason !== 'staff') ?? [];
  if (stopped.length === 0) return null;
  return (
    <Stack gap="xs" mb="md">
      {stopped.map((webhook) => (
        <Notice key={webhook.id} tone="warning">
          {t('warning', { host: hostOf(webhook) })} {webhook.offReason && t(`off_${webhook.offReason}`)}{' '}
          <TextLink
            to="/w/$workspaceId/settings/webhooks"
            params={{ workspaceId }}
            c="inherit"
            underline="always"
          >
            {t('review')}
          </TextLink>
        </Notice>
      ))}
    </Stack>
  );
}
