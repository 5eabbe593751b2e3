import { Box, NativeSelect, TextInput } from '@mantine/core';
import { changePasswordInput, renameInput } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { PageHeader, Section } from '../../../kit/page.tsx';
import { toast } from '../../../kit/toast.ts';
import { LANGUAGE_OPTIONS, setLanguage, useLanguage } from '../../../lib/i18n.ts';
import { useMe } from '../../../lib/session.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { trpc } from '../../../lib/trpc.ts';
import { FactorsSection } from '../factors/factors-section.tsx';
import { SessionsSection } from '../sessions/sessions-section.tsx';
import { NewPasswordInput } from './new-password-input.tsx';
import { useTexts } from './texts.ts';

function Profile(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm(renameInput, { name: useMe().name });
  const rename = trpc.auth.rename.useMutation({ onSuccess: () => toast(common('saved')) });
  return (
    <Section title={t('profile')}>
      <Form form={form} onSubmit={rename.mutateAsync}>
        <TextInput label={common('name')} autoComplete="name" {...form.getInputProps('name')} />
        <NativeSelect
          label={common('language')}
          description={t('languageHint')}
          data={LANGUAGE_OPTIONS}
          value={useLanguage()}
          onChange={(event) => setLanguage(event.currentTarget.value)}
        />
      </Form>
    </Section>
  );
}

function Password(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm(changePasswordInput, { currentPassword: '', newPassword: '' });
  const change = trpc.auth.changePassword.useMutation({
    onSuccess: () => {
      form.reset();
      toast(t('passwordChanged'));
    },
  });
  return (
    <Section title={common('password')} description={t('passwordLead')}>
      <Form form={form} onSubmit={change.mutateAsync} submitLabel={t('changePassword')}>
        <TextInput
          label={t('currentPassword')}
          type="password"
          autoComplete="current-password"
          {...form.getInputProps('currentPassword')}
        />
        <NewPasswordInput label={t('newPassword')} {...form.getInputProps('newPassword')} />
      </Form>
    </Section>
  );
}

export function AccountPage(): ReactNode {
  const t = useTexts();
  const me = useMe();
  return (
    <Box maw={480}>
      <PageHeader title={t('accountTitle')} description={me.email} />
      <Profile />
      {me.hasPassword && <Password />}
      <FactorsSection />
      <SessionsSection />
    </Box>
  );
}
