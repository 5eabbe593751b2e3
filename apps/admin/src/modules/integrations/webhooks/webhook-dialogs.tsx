import { Radio, Stack, TextInput } from '@mantine/core';
import { EVENT_TYPES, eventType } from '@postern/contract/events';
import { createWebhookInput } from '@postern/contract/webhooks';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { openDialog } from '../../../kit/dialog.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { useZodForm } from '../../../kit/form.tsx';
import { ConfirmDialog, FormDialog } from '../../../kit/form-dialog.tsx';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { useEventNames } from './event-names.ts';
import { type Chosen, EventPicker } from './event-picker.tsx';
import { useTexts } from './texts.ts';
import { hostOf, type Webhook, type WebhookProps } from './webhook.ts';

const choice = z.object({ chosen: z.array(eventType).min(1).nullable() });

function ShownSecret({ url, secret }: { url: string; secret: string }): ReactNode {
  const t = useTexts();
  return (
    <SecretDialog
      title={t('secretTitle', { host: hostOf({ url }) })}
      description={t('secretBody')}
      label={t('secret')}
      hint={t('secretHint')}
      secret={secret}
    />
  );
}

export function CreateDialog(): ReactNode {
  const t = useTexts();
  const workspaceId = useWorkspace().id;
  const form = useZodForm<{ url: string; chosen: Chosen }>(
    choice.extend({ url: createWebhookInput.shape.url }),
    {
      url: '',
      chosen: null,
    },
  );
  const create = trpc.webhooks.create.useMutation({
    onSuccess: ({ secret }, { url }) => openDialog(<ShownSecret url={url} secret={secret} />),
  });
  return (
    <FormDialog
      title={t('create')}
      submitLabel={t('createSubmit')}
      size={560}
      form={form}
      onSubmit={({ url, chosen }) =>
        create.mutateAsync({ workspaceId, url: url.trim(), eventTypes: chosen ?? [] })
      }
    >
      <TextInput
        data-autofocus
        label={t('url')}
        description={t('urlHint')}
        placeholder="https://ats.example.com/postern"
        inputMode="url"
        autoComplete="off"
        {...form.getInputProps('url')}
        error={form.errors.url && t('urlInvalid')}
      />
      <EventPicker {...form.getInputProps('chosen')} />
    </FormDialog>
  );
}

export function EventsDialog({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const nameOf = useEventNames();
  const workspaceId = useWorkspace().id;
  const update = trpc.webhooks.update.useMutation();
  const edit = useEditForm<Webhook, { chosen: Chosen }>({
    schema: choice,
    saved: webhook,
    valuesOf: ({ eventTypes }) => ({
      chosen: eventTypes.length > 0 ? EVENT_TYPES.filter((type) => eventTypes.includes(type)) : null,
    }),
    labels: {
      chosen: {
        label: t('events'),
        show: (chosen) => chosen?.map((type) => nameOf(type)).join(', ') ?? t('allEvents'),
      },
    },
    save: ({ version }, { chosen }) =>
      update.mutateAsync({ webhookId: webhook.id, eventTypes: chosen ?? [], version }),
    reload: async () =>
      (await trpcClient.webhooks.list.query({ workspaceId })).items.find(({ id }) => id === webhook.id),
  });
  return (
    <FormDialog title={t('chooseEvents')} description={webhook.url} size={560} {...edit}>
      <EventPicker {...edit.form.getInputProps('chosen')} />
    </FormDialog>
  );
}

export function RotateDialog({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const isLost = webhook.offReason === 'secret_lost';
  const [graceHours, setGraceHours] = useState(isLost ? '0' : '24');
  const rotate = trpc.webhooks.rotate.useMutation({
    onSuccess: ({ secret }) => openDialog(<ShownSecret url={webhook.url} secret={secret} />),
  });
  return (
    <ConfirmDialog
      title={t('rotateTitle', { host: hostOf(webhook) })}
      confirmLabel={t('rotate')}
      onConfirm={() => rotate.mutateAsync({ webhookId: webhook.id, graceHours: Number(graceHours) })}
    >
      {!isLost && (
        <Radio.Group label={t('oldSecret')} value={graceHours} onChange={setGraceHours}>
          <Stack gap="xs" mt={4}>
            <Radio value="24" label={t('keepDay')} description={t('keepDayHint')} />
            <Radio value="0" label={t('endNow')} description={t('endNowHint')} />
          </Stack>
        </Radio.Group>
      )}
    </ConfirmDialog>
  );
}

export function SwitchOnDialog({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const [waiting, setWaiting] = useState('send');
  const turn = trpc.webhooks.switch.useMutation();
  return (
    <ConfirmDialog
      title={t('switchOnTitle', { host: hostOf(webhook) })}
      description={webhook.url}
      confirmLabel={t('switchOn')}
      onConfirm={() =>
        turn.mutateAsync({ webhookId: webhook.id, isOn: true, skipWaiting: waiting === 'skip' })
      }
    >
      {webhook.waitingCount > 0 && (
        <Radio.Group
          label={t('waiting', { count: webhook.waitingCount })}
          value={waiting}
          onChange={setWaiting}
        >
          <Stack gap="xs" mt={4}>
            <Radio value="send" label={t('sendWaiting')} description={t('sendWaitingHint')} />
            <Radio value="skip" label={t('skipWaiting')} description={t('skipWaitingHint')} />
          </Stack>
        </Radio.Group>
      )}
    </ConfirmDialog>
  );
}

export function RemoveDialog({ webhook }: WebhookProps): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const remove = trpc.webhooks.remove.useMutation();
  return (
    <ConfirmDialog
      title={t('removeTitle', { host: hostOf(webhook) })}
      description={t('removeBody')}
      confirmLabel={common('remove')}
      danger
      onConfirm={() => remove.mutateAsync({ webhookId: webhook.id })}
    />
  );
}
