import { Box, Button, Radio, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Detail } from '../../../kit/data-table.tsx';
import { openDialog } from '../../../kit/dialog.tsx';
import { ConfirmDialog } from '../../../kit/form-dialog.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { Status } from '../../../kit/status.tsx';
import { useFormat } from '../../../lib/format.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

type Service = Outputs['services']['list']['items'][number];
type ApiKey = Service['apiKeys'][number];

const LIFETIMES_DAYS = ['30', '90', '365', '730'] as const;
const SOON_MS = 14 * 86_400_000;

function CreateKeyDialog({ id, name }: Service): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const [days, setDays] = useState('365');
  const create = trpc.services.createKey.useMutation({
    onSuccess: ({ key, expiresAt }) =>
      openDialog(
        <SecretDialog
          title={t('keyTitle', { name })}
          description={t('keyReady', { time: format.dateTime(expiresAt) })}
          label={t('key')}
          secret={key}
        />,
      ),
  });
  return (
    <ConfirmDialog
      title={t('keyTitle', { name })}
      description={t('keyBody')}
      confirmLabel={t('createKeySubmit')}
      onConfirm={() => create.mutateAsync({ serviceId: id, days: Number(days) })}
    >
      <Radio.Group label={t('lifetime')} value={days} onChange={setDays}>
        <Stack gap="xs" mt={4}>
          {LIFETIMES_DAYS.map((value) => (
            <Radio key={value} value={value} label={t(`days_${value}`)} />
          ))}
        </Stack>
      </Radio.Group>
    </ConfirmDialog>
  );
}

function KeyFacts({ expiresAt, lastUsedAt }: ApiKey): ReactNode {
  const t = useTexts();
  const format = useFormat();
  const use = lastUsedAt ? t('lastUsed', { time: format.dateTime(lastUsedAt) }) : t('neverUsed');
  return `${t('validUntil', { date: format.date(expiresAt) })} · ${use}`;
}

export function RevokeKeyDialog({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const t = useTexts();
  const revoke = trpc.services.revokeKey.useMutation();
  return (
    <ConfirmDialog
      title={`${t('revokeKey', apiKey)}?`}
      description={t('revokeKeyBody')}
      confirmLabel={t('revoke')}
      danger
      onConfirm={() => revoke.mutateAsync({ apiKeyId: apiKey.id })}
    >
      <Detail>
        <KeyFacts {...apiKey} />
      </Detail>
    </ConfirmDialog>
  );
}

/** A service's cell in the list. */
export function ApiKeys(service: Service): ReactNode {
  const t = useTexts();
  return (
    <Stack gap={6} align="flex-start">
      {service.apiKeys.map((key) => {
        const leftMs = new Date(key.expiresAt).getTime() - Date.now();
        return (
          <Box key={key.id}>
            <code>…{key.ending}</code>{' '}
            {leftMs < SOON_MS && (
              <Status tone={leftMs > 0 ? 'warning' : 'bad'}>
                {t(leftMs > 0 ? 'expiresSoon' : 'expired')}
              </Status>
            )}
            <Detail>
              <KeyFacts {...key} />
            </Detail>
          </Box>
        );
      })}
      <Button
        variant="default"
        size="compact-sm"
        onClick={() => openDialog(<CreateKeyDialog {...service} />)}
      >
        {t('createKey')}
      </Button>
    </Stack>
  );
}
