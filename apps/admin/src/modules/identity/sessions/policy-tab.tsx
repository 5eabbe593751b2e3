import { Box, Checkbox, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { PolicyDetails } from '@postern/contract/sessions';
import type { ReactNode } from 'react';
import { Form } from '../../../kit/form.tsx';
import { TextLink } from '../../../kit/links.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc, trpcClient } from '../../../lib/trpc.ts';
import { whenProven } from '../factors/when-proven.tsx';
import { useTexts } from './texts.ts';

const IDLE_MINUTES = [5, 15, 30, 60, 120, 240];

function PolicyForm({ policy }: { policy: PolicyDetails }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const own = trpc.factors.list.useQuery().data;
  const lacksOwn = own && !own.isRequired && !own.authenticator && own.passkeys.length === 0;
  const saved = { requireSecondFactor: policy.requireSecondFactor, idle: String(policy.idleMinutes ?? '') };
  const form = useForm({ initialValues: saved });
  const choices = [...new Set(IDLE_MINUTES.concat(policy.idleMinutes ?? []))].sort((a, b) => a - b);

  // Only what was changed, so that another owner's change of the other rule stays.
  async function save({ requireSecondFactor, idle }: typeof saved): Promise<void> {
    await trpcClient.sessions.changePolicy.mutate({
      ...(requireSecondFactor !== saved.requireSecondFactor && { requireSecondFactor }),
      ...(idle !== saved.idle && { idleMinutes: Number(idle) || null }),
    });
    toast(common('saved'));
  }

  const count = policy.usersWithoutFactor;
  return (
    <Form form={form} disposable={lacksOwn} onSubmit={(values) => whenProven(() => save(values))}>
      <Checkbox
        label={t('requireFactor')}
        description={`${t('requireFactorHint')} ${count > 0 ? t('withoutFactor', { count }) : ''}`}
        {...form.getInputProps('requireSecondFactor', { type: 'checkbox' })}
      />
      {lacksOwn && form.values.requireSecondFactor && (
        <Notice tone="warning">
          {t('ownFactorFirst')}{' '}
          <TextLink to="/account" c="inherit" underline="always">
            {t('toAccount')}
          </TextLink>
        </Notice>
      )}
      <NativeSelect
        label={t('idle')}
        description={t('idleHint')}
        data={[
          { value: '', label: t('never') },
          ...choices.map((count) => ({ value: String(count), label: t('minutes', { count }) })),
        ]}
        {...form.getInputProps('idle')}
      />
    </Form>
  );
}

export function PolicyTab(): ReactNode {
  const t = useTexts();
  return (
    <Box maw={520}>
      <Section title={t('policyTitle')} description={t('policyLead')}>
        <Loaded query={trpc.sessions.policy.useQuery()}>
          {(policy) => (
            <PolicyForm key={`${policy.requireSecondFactor} ${policy.idleMinutes}`} policy={policy} />
          )}
        </Loaded>
      </Section>
    </Box>
  );
}
