import { Anchor, Box, Textarea, TextInput } from '@mantine/core';
import { type PrivacySettings, privacySettings } from '@postern/contract/privacy';
import type { ReactNode } from 'react';
import { Form } from '../../kit/form.tsx';
import { Section } from '../../kit/page.tsx';
import { Loaded } from '../../kit/states.tsx';
import { useLanguage } from '../../lib/i18n.ts';
import { useWorkspace } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';
import { useSettingsForm } from './use-settings-form.ts';

function DetailsForm({ settings }: { settings: PrivacySettings }): ReactNode {
  const t = useTexts();
  const edit = useSettingsForm(
    {
      schema: privacySettings.omit({ retentionDays: true }),
      saved: settings,
      valuesOf: ({ retentionDays: _days, version: _version, ...details }) => details,
      labels: {
        legalName: t('legalName'),
        postalAddress: t('postalAddress'),
        dataProtectionOfficer: t('officer'),
        supervisoryAuthority: t('authority'),
      },
    },
    (changes) => changes,
  );
  const { form } = edit;
  return (
    <Form {...edit}>
      <TextInput
        label={t('legalName')}
        description={t('legalNameHint')}
        {...form.getInputProps('legalName')}
      />
      <Textarea label={t('postalAddress')} rows={3} {...form.getInputProps('postalAddress')} />
      <Textarea
        label={t('officer')}
        description={t('officerHint')}
        {...form.getInputProps('dataProtectionOfficer')}
      />
      <Textarea label={t('authority')} {...form.getInputProps('supervisoryAuthority')} />
    </Form>
  );
}

export function PrivacyTab(): ReactNode {
  const t = useTexts();
  const { id: workspaceId } = useWorkspace();
  const href = `/portal/privacy/${workspaceId}?lang=${useLanguage()}`;
  const query = trpc.privacy.settings.useQuery({ workspaceId }, { gcTime: 0 });
  return (
    <Section
      title={t('pageTitle')}
      description={
        <>
          {t('pageBody')}{' '}
          <Anchor href={href} target="_blank" underline="always">
            {t('viewPage')}
          </Anchor>
        </>
      }
    >
      <Box maw={480}>
        <Loaded query={query}>{(settings) => <DetailsForm settings={settings} />}</Loaded>
      </Box>
    </Section>
  );
}
