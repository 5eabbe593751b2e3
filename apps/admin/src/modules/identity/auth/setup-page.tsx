import { Checkbox, TextInput } from '@mantine/core';
import { setupInput } from '@postern/contract/auth';
import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { Redirect } from '../../../kit/links.tsx';
import { browserTimeZone } from '../../../lib/format.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { NewPasswordInput } from './new-password-input.tsx';
import { useTexts } from './texts.ts';

export function SetupPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const language = useLanguage();
  const token = useLocation().hash;
  const status = trpc.setup.status.useQuery();
  const complete = trpc.setup.complete.useMutation({
    ...NO_REFRESH,
    onSuccess: ({ workspaceId }) => location.replace(`/admin/w/${workspaceId}`),
  });
  const form = useZodForm(setupInput.omit({ token: true }), {
    name: '',
    email: '',
    password: '',
    workspaceName: '',
    withSample: true,
  });

  if (status.data?.needed === false) return <Redirect to="/sign-in" />;
  if (!token) return <DoorPage title={t('setupTitle')} description={t('setupNeedsLink')} />;
  return (
    <DoorPage title={t('setupTitle')} description={t('setupLead')}>
      <Form
        form={form}
        onSubmit={(values) =>
          complete.mutateAsync({ ...values, token, language, timeZone: browserTimeZone() })
        }
        submitLabel={t('createAccount')}
        wide
      >
        <TextInput label={t('yourName')} autoComplete="name" autoFocus {...form.getInputProps('name')} />
        <TextInput
          label={common('email')}
          type="email"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <NewPasswordInput label={common('password')} {...form.getInputProps('password')} />
        <TextInput
          label={t('firmName')}
          description={t('firmNameHint')}
          autoComplete="organization"
          {...form.getInputProps('workspaceName')}
        />
        <Checkbox
          label={t('withSample')}
          description={t('withSampleHint')}
          {...form.getInputProps('withSample', { type: 'checkbox' })}
        />
      </Form>
    </DoorPage>
  );
}
