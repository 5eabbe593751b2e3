import { Button, Checkbox, Text } from '@mantine/core';
import { TEST_EVENT } from '@postern/contract/events';
import { IconSend } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { DataTable, Detail } from '../../../kit/data-table.tsx';
import { PAGED } from '../../../kit/paged-list.tsx';
import { Empty } from '../../../kit/states.tsx';
import { Status } from '../../../kit/status.tsx';
import { toastError } from '../../../kit/toast.ts';
import { useFormat } from '../../../lib/format.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { type KnownType, useEventNames } from './event-names.ts';
import { useTexts } from './texts.ts';
import { hostOf, type WebhookProps } from './webhook.ts';

type Delivery = Outputs['webhooks']['deliveries']['items'][number];

const TONES = { pending: 'info', delivered: 'good', failed: 'bad', skipped: 'neutral' } as const;
const PAGE_SIZE = 10;
export const REFRESH_MS = 5000;
const UNDER_WAY_REFRESH_MS = 1000;

function Outcome({ status, problem, httpStatus, attempts, nextAttemptAt }: Delivery): ReactNode {
  const t = useTexts();
  const format = useFormat();
  return (
    <>
      <Status tone={problem && status === 'pending' ? 'warning' : TONES[status]}>{t(status)}</Status>
      {problem && <Detail>{t(`problem_${problem}`, { httpStatus })}</Detail>}
      {nextAttemptAt && (
        <Detail>{t('nextAttempt', { attempt: attempts + 1, time: format.dateTime(nextAttemptAt) })}</Detail>
      )}
    </>
  );
}

export function Deliveries({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const nameOf = useEventNames();
  const format = useFormat();
  const [onlyWaiting, setOnlyWaiting] = useState(false);
  const resend = trpc.webhooks.resend.useMutation({ onError: toastError });
  const maySend = ({ type }: Delivery): boolean => !webhook.offReason || type === TEST_EVENT;
  const isUnderWay = (one: Delivery): boolean =>
    maySend(one) && one.status === 'pending' && !one.nextAttemptAt;
  const query = trpc.webhooks.deliveries.useInfiniteQuery(
    { webhookId: webhook.id, limit: PAGE_SIZE, onlyWaiting },
    {
      ...PAGED,
      refetchInterval: ({ state }) =>
        state.data?.pages[0]?.items.some(isUnderWay) ? UNDER_WAY_REFRESH_MS : REFRESH_MS,
    },
  );
  return (
    <DataTable
      label={t('deliveries', { host: hostOf(webhook) })}
      query={query}
      toolbar={
        (onlyWaiting || (webhook.waitingCount > 0 && query.hasNextPage)) && (
          <Checkbox
            label={t('onlyWaiting')}
            checked={onlyWaiting}
            onChange={(event) => setOnlyWaiting(event.currentTarget.checked)}
          />
        )
      }
      empty={<Empty icon={IconSend} title={t(onlyWaiting ? 'allArrived' : 'noDeliveries')} />}
      rowKey={({ id }) => id}
      columns={[
        {
          header: t('event'),
          width: '36%',
          cell: ({ type, eventId }) => (
            <>
              <Text fw={500}>{nameOf(type as KnownType)}</Text>
              <Detail>{eventId}</Detail>
            </>
          ),
        },
        {
          header: t('time'),
          width: '20%',
          phone: 'bare',
          cell: ({ createdAt }) => format.dateTime(createdAt),
        },
        { header: common('status'), phone: 'bare', cell: (delivery) => <Outcome {...delivery} /> },
      ]}
      rowActions={(delivery) =>
        maySend(delivery) && (
          <Button
            variant="subtle"
            size="compact-sm"
            disabled={isUnderWay(delivery)}
            onClick={() => resend.mutate({ deliveryId: delivery.id })}
          >
            {t('resend')}
          </Button>
        )
      }
    />
  );
}
