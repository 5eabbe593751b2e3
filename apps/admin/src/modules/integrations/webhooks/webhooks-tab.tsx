import { Box, Paper } from '@mantine/core';
import { type EventSettings, eventSettings } from '@postern/contract/events';
import { IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { AddButton } from '../../../kit/add-button.tsx';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form } from '../../../kit/form.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { Section } from '../../../kit/page.tsx';
import { Empty, Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { REFRESH_MS } from './deliveries.tsx';
import { useTexts } from './texts.ts';
import { WebhookCard } from './webhook-card.tsx';
import { CreateDialog } from './webhook-dialogs.tsx';

function LowBalanceForm({ saved }: { saved: EventSettings }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const update = trpc.events.updateSettings.useMutation({ onSuccess: () => toast(common('saved')) });
  const edit = useEditForm({
    schema: eventSettings.pick({ lowBalanceAt: true }),
    saved,
    valuesOf: ({ lowBalanceAt }) => ({ lowBalanceAt }),
    labels: { lowBalanceAt: t('lowBalanceAt') },
    save: ({ version }, values) => update.mutateAsync({ ...values, version, workspaceId }),
    reload: () => trpcClient.events.settings.query({ workspaceId }),
  });
  return (
    <Form {...edit}>
      <NumberField label={t('lowBalanceAt')} maw={200} {...edit.form.getInputProps('lowBalanceAt')} />
    </Form>
  );
}

export function WebhooksTab(): ReactNode {
  const t = useTexts();
  const workspaceId = useWorkspace().id;
  const list = trpc.webhooks.list.useQuery({ workspaceId }, { refetchInterval: REFRESH_MS });
  const settings = trpc.events.settings.useQuery({ workspaceId }, { gcTime: 0 });
  const accounts = trpc.accounts.list.useQuery({ workspaceId, limit: 1 });
  return (
    <>
      <Section
        title={t('webhooks')}
        description={t('lead')}
        actions={<AddButton dialog={<CreateDialog />}>{t('create')}</AddButton>}
      >
        <Loaded query={list}>
          {({ items }) =>
            items.length > 0 ? (
              items.map((webhook) => <WebhookCard key={webhook.id} webhook={webhook} />)
            ) : (
              <Paper withBorder radius="md">
                <Empty icon={IconWebhook} title={t('empty')} description={t('emptyBody')} />
              </Paper>
            )
          }
        </Loaded>
      </Section>
      {Boolean(accounts.data?.items.length) && (
        <Section title={t('lowBalance')} description={t('lowBalanceBody')}>
          <Box maw={480}>
            <Loaded query={settings}>{(saved) => <LowBalanceForm saved={saved} />}</Loaded>
          </Box>
        </Section>
      )}
    </>
  );
}
