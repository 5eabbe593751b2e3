import { TextInput } from '@mantine/core';
import { completeResetInput, MAILED_RESET_MINUTES, requestResetInput } from '@postern/contract/resets';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { ButtonLink } from '../../../kit/links.tsx';
import { describeError } from '../../../lib/errors.ts';
import { useLanguage } from '../../../lib/i18n.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc, trpcClient } from '../../../lib/trpc.ts';
import { NewPasswordInput } from '../auth/new-password-input.tsx';
import { useTexts } from './texts.ts';

function AskForLink(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const language = useLanguage();
  const status = trpc.factors.status.useQuery();
  const form = useZodForm(requestResetInput, { email: '' });
  const request = trpc.resets.request.useMutation(NO_REFRESH);
  const back = (
    <ButtonLink to="/sign-in" variant="subtle" color="gray">
      {t('backToSignIn')}
    </ButtonLink>
  );

  if (!status.isFetched) return null;
  if (status.data?.canMail === false) {
    return (
      <DoorPage title={t('forgot')} description={t('askOwner')}>
        {back}
      </DoorPage>
    );
  }
  if (request.isSuccess) {
    const sent = t('sentBody', { email: request.variables.email, minutes: MAILED_RESET_MINUTES });
    return (
      <DoorPage title={t('sentTitle')} description={sent}>
        {back}
      </DoorPage>
    );
  }
  return (
    <DoorPage title={t('forgot')} description={t('forgotLead')}>
      <Form
        form={form}
        onSubmit={({ email }) => request.mutateAsync({ email, language })}
        submitLabel={t('send')}
        wide
        disposable
      >
        <TextInput
          label={common('email')}
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
      </Form>
      {back}
    </DoorPage>
  );
}

function ChoosePassword({ token }: { token: string }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  // A mutation on the wire, which keeps the token out of the address and so out of logs.
  const { data, error } = useQuery({
    queryKey: ['reset', token],
    queryFn: () => trpcClient.resets.describe.mutate({ token }),
    staleTime: 'static',
  });
  const form = useZodForm(completeResetInput, { token, password: '' });
  const complete = trpc.resets.complete.useMutation({
    ...NO_REFRESH,
    // That page asks for the second factor if one is due, and otherwise leads on.
    onSuccess: () => location.replace('/admin/sign-in'),
  });

  if (!data) {
    return (
      error && (
        <DoorPage title={t('failedTitle')} description={describeError(error)}>
          <ButtonLink to="/reset" variant="default">
            {t('askAgain')}
          </ButtonLink>
        </DoorPage>
      )
    );
  }
  return (
    <DoorPage title={t('chooseTitle')} description={t('chooseLead')}>
      <Form form={form} onSubmit={complete.mutateAsync} submitLabel={t('saveAndSignIn')} wide disposable>
        <TextInput
          label={common('email')}
          autoComplete="username"
          value={data.email}
          readOnly
          variant="filled"
        />
        <NewPasswordInput label={t('newPassword')} autoFocus {...form.getInputProps('password')} />
      </Form>
    </DoorPage>
  );
}

export function ResetPage(): ReactNode {
  const token = useLocation().hash;
  return token ? <ChoosePassword key={token} token={token} /> : <AskForLink />;
}
