import { Box, Button, Group, Menu, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { ActionMenu, Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Status } from '../../../kit/status.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { Deliveries } from './deliveries.tsx';
import { type KnownType, useEventNames } from './event-names.ts';
import { useTexts } from './texts.ts';
import { hostOf, type WebhookProps } from './webhook.ts';
import { EventsDialog, RemoveDialog, RotateDialog, SwitchOnDialog } from './webhook-dialogs.tsx';

function Actions({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id: webhookId, offReason } = webhook;
  const test = trpc.webhooks.test.useMutation({ onError: toastError });
  const turn = trpc.webhooks.switch.useMutation({ onError: toastError });
  const rotate = (): void => openDialog(<RotateDialog webhook={webhook} />);
  return (
    <Group gap="xs">
      {offReason === 'secret_lost' ? (
        <Button onClick={rotate}>{t('rotate')}</Button>
      ) : (
        offReason && (
          <Button onClick={() => openDialog(<SwitchOnDialog webhook={webhook} />)}>{t('switchOn')}</Button>
        )
      )}
      <Button variant="default" loading={test.isPending} onClick={() => test.mutate({ webhookId })}>
        {t('test')}
      </Button>
      <ActionMenu name={hostOf(webhook)} outlined>
        <Menu.Item onClick={() => openDialog(<EventsDialog webhook={webhook} />)}>
          {t('chooseEvents')}
        </Menu.Item>
        <Menu.Item onClick={rotate}>{t('rotate')}</Menu.Item>
        {offReason !== 'staff' && offReason !== 'secret_lost' && (
          <Menu.Item onClick={() => turn.mutate({ webhookId, isOn: false })}>
            {t(offReason ? 'leaveOff' : 'switchOff')}
          </Menu.Item>
        )}
        <Menu.Item color="red" onClick={() => openDialog(<RemoveDialog webhook={webhook} />)}>
          {common('remove')}
        </Menu.Item>
      </ActionMenu>
    </Group>
  );
}

export function WebhookCard({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const nameOf = useEventNames();
  const format = useFormat();
  const { url, eventTypes, offReason, failingSince, previousExpiresAt, waitingCount } = webhook;
  const waiting = waitingCount > 0 && t('waiting', { count: waitingCount });
  return (
    <Stack gap="sm" mt="sm">
      <Group justify="space-between" align="flex-start" gap="xs">
        <Box flex="1 1 16rem" miw={0}>
          <Group gap="xs">
            <Title order={3} style={{ overflowWrap: 'anywhere' }}>
              {url}
            </Title>
            {offReason ? (
              <Status>{t('off')}</Status>
            ) : (
              <Status tone={failingSince ? 'warning' : 'good'}>{t(failingSince ? 'failing' : 'on')}</Status>
            )}
          </Group>
          <Detail>{eventTypes.map((type) => nameOf(type as KnownType)).join(', ') || t('allEvents')}</Detail>
          {previousExpiresAt && (
            <Detail>{t('previousUntil', { time: format.dateTime(previousExpiresAt) })}</Detail>
          )}
        </Box>
        <Actions webhook={webhook} />
      </Group>
      {offReason && (
        <Notice tone={offReason === 'staff' ? 'info' : 'warning'}>
          {t(`off_${offReason}`)} {waiting}
        </Notice>
      )}
      {!offReason && failingSince && (
        <Notice tone="warning">
          {t('failingSince', { time: format.dateTime(failingSince) })} {waiting}
        </Notice>
      )}
      <Deliveries webhook={webhook} />
    </Stack>
  );
}
