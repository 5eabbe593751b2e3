import { Box } from '@mantine/core';
import { type PrivacySettings, privacySettings } from '@postern/contract/privacy';
import { NOTICE_DAYS } from '@postern/contract/retention';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Form } from '../../kit/form.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Section } from '../../kit/page.tsx';
import { Loaded } from '../../kit/states.tsx';
import { useWorkspace } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { RetentionTable } from './retention-table.tsx';
import { useTexts } from './texts.ts';
import { useSettingsForm } from './use-settings-form.ts';

const period = z.object({
  days: z.preprocess((typed) => (typed === '' ? null : typed), privacySettings.shape.retentionDays),
});

function PeriodForm({ saved }: { saved: PrivacySettings }): ReactNode {
  const t = useTexts();
  const edit = useSettingsForm(
    {
      schema: period,
      saved,
      valuesOf: ({ retentionDays }) => ({ days: retentionDays ?? '' }),
      labels: { days: t('days') },
    },
    (changes) => ({ retentionDays: period.parse(changes).days }),
  );
  return (
    <Form {...edit}>
      <NumberField label={t('days')} description={t('daysHint')} {...edit.form.getInputProps('days')} />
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
          <Loaded query={query}>{(saved) => <PeriodForm saved={saved} />}</Loaded>
        </Box>
      </Section>
      <Section title={t('scheduleTitle')}>
        <RetentionTable />
      </Section>
    </>
  );
}
