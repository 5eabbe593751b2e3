import { Box, Checkbox, Text } from '@mantine/core';
import { linkSettings, MAX_REMEMBER_DAYS } from '@postern/contract/access';
import type { ReactNode } from 'react';
import { useEditForm } from '../../../kit/edit-form.ts';
import { Form } from '../../../kit/form.tsx';
import { Notice } from '../../../kit/notice.tsx';
import { NumberField } from '../../../kit/number-field.tsx';
import { Section } from '../../../kit/page.tsx';
import { Loaded } from '../../../kit/states.tsx';
import { toast } from '../../../kit/toast.ts';
import { useWorkspace } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { type Outputs, trpc, trpcClient } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

function SettingsForm({ saved }: { saved: Outputs['links']['settings'] }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const workspaceId = useWorkspace().id;
  const update = trpc.links.updateSettings.useMutation({ onSuccess: () => toast(common('saved')) });
  const labels = {
    codeForCandidate: t('codeForCandidate'),
    codeForCompany: t('codeForCompany'),
    rememberDays: t('rememberDays'),
    allowsLostLink: t('allowsLostLink'),
  };
  const edit = useEditForm({
    schema: linkSettings,
    saved,
    valuesOf: (settings) => linkSettings.parse(settings),
    labels,
    save: (changes) => update.mutateAsync({ workspaceId, ...changes }),
    reload: () => trpcClient.links.settings.query({ workspaceId }),
    hasIndependentFields: true,
  });
  const tick = (name: keyof typeof labels) => ({
    label: labels[name],
    ...edit.form.getInputProps(name, { type: 'checkbox' }),
  });
  return (
    <Form {...edit}>
      {!saved.canMail && <Notice>{t('withoutMail')}</Notice>}
      <Checkbox {...tick('codeForCandidate')} />
      <Checkbox {...tick('codeForCompany')} />
      <Text c="dimmed">{t('defaults')}</Text>
      <NumberField
        label={labels.rememberDays}
        description={t('rememberHint', { max: MAX_REMEMBER_DAYS })}
        styles={{ wrapper: { maxWidth: 120 } }}
        {...edit.form.getInputProps('rememberDays')}
      />
      <Checkbox
        {...tick('allowsLostLink')}
        disabled={!saved.canMail && !saved.allowsLostLink}
        description={
          saved.canMail ? t('lostHint', { url: `${location.origin}/portal/lost` }) : t('lostNeedsMail')
        }
      />
    </Form>
  );
}

export function LinkSettingsTab(): ReactNode {
  const t = useTexts();
  const query = trpc.links.settings.useQuery({ workspaceId: useWorkspace().id }, { gcTime: 0 });
  return (
    <Section title={t('codes')} description={t('codesLead')}>
      <Box maw={560}>
        <Loaded query={query}>{(saved) => <SettingsForm saved={saved} />}</Loaded>
      </Box>
    </Section>
  );
}
