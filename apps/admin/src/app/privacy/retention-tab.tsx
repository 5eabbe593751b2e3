import { Box } from '@mantine/core';
import { privacySettings } from '@postern/contract/privacy';
import { NOTICE_DAYS } from '@postern/contract/retention';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Form, useZodForm } from '../../kit/form.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Section } from '../../kit/page.tsx';
import { Loaded } from '../../kit/states.tsx';
import { toast } from '../../kit/toast.ts';
import { useWorkspace } from '../../lib/session.ts';
import { useCommonTexts } from '../../lib/texts.ts';
import { trpc } from '../../lib/trpc.ts';
import { RetentionTable } from './retention-table.tsx';
import { useTexts } from './texts.ts';

const period = z.object({
  days: z.preprocess((typed) => (typed === '' ? null : typed), privacySettings.shape.retentionDays),
});

function PeriodForm({ days }: { days: number | null }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { id: workspaceId } = useWorkspace();
  const form = useZodForm(period, { days: days ?? '' });
  const update = trpc.privacy.updateSettings.useMutation({ onSuccess: () => toast(common('saved')) });
  return (
    <Form
      form={form}
      onSubmit={(values) => update.mutateAsync({ workspaceId, retentionDays: period.parse(values).days })}
    >
      <NumberField label={t('days')} description={t('daysHint')} {...form.getInputProps('days')} />
    </Form>
  );
}

export function RetentionTab(): ReactNode {
  const t = useTexts();
  const query = trpc.privacy.settings.useQuery({ workspaceId: useWorkspace().id }, { gcTime: 0 });
  return (
    <>
      <Section title={t('periodTitle')} description={t('periodBody', { notice: NOTICE_DAYS })}>
        <Box maw={340}>
          <Loaded query={query}>{({ retentionDays }) => <PeriodForm days={retentionDays} />}</Loaded>
        </Box>
      </Section>
      <Section title={t('scheduleTitle')}>
        <RetentionTable />
      </Section>
    </>
  );
}
