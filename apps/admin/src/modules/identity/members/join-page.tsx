import { Text, TextInput } from '@mantine/core';
import { type JoinDetails, joinRegisterInput, joinSignInInput } from '@postern/contract/members';
import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { ButtonLink } from '../../../kit/links.tsx';
import { toastError } from '../../../kit/toast.ts';
import { describeError, errorData } from '../../../lib/errors.ts';
import { useCommonTexts } from '../../../lib/texts.ts';
import { NO_REFRESH, trpc, trpcClient } from '../../../lib/trpc.ts';
import { NewPasswordInput } from '../auth/new-password-input.tsx';
import { PasskeySignIn } from '../factors/passkey-sign-in.tsx';
import { SignInSteps, showSecondStep } from '../factors/sign-in-steps.tsx';
import { FirebaseSignIn } from '../firebase/firebase-sign-in.tsx';
import { SsoSignIn } from '../sso/sso-sign-in.tsx';
import { useTexts } from './texts.ts';

const ENTER_WORKSPACE = {
  ...NO_REFRESH,
  onSuccess: ({ workspaceId }: { workspaceId: string }): void => location.replace(`/admin/w/${workspaceId}`),
};

function Register({ token }: { token: string }): ReactNode {
  const t = useTexts();
  const form = useZodForm(joinRegisterInput, { token, name: '', password: '' });
  const register = trpc.join.register.useMutation(ENTER_WORKSPACE);
  return (
    <Form form={form} onSubmit={register.mutateAsync} submitLabel={t('join')} wide>
      <TextInput label={t('yourName')} autoComplete="name" autoFocus {...form.getInputProps('name')} />
      <NewPasswordInput label={t('choosePassword')} {...form.getInputProps('password')} />
    </Form>
  );
}

function Accept({ token, isSignedIn }: { token: string; isSignedIn: boolean }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm(joinSignInInput, { token, password: '' });
  const signIn = trpc.join.signIn.useMutation({ ...ENTER_WORKSPACE, onError: showSecondStep });
  const accept = trpc.join.accept.useMutation(ENTER_WORKSPACE);
  return (
    <Form
      form={form}
      onSubmit={isSignedIn ? () => accept.mutateAsync({ token }) : signIn.mutateAsync}
      submitLabel={t('join')}
      wide
    >
      {!isSignedIn && (
        <TextInput
          label={common('password')}
          description={t('joinSignIn')}
          type="password"
          autoComplete="current-password"
          autoFocus
          {...form.getInputProps('password')}
        />
      )}
    </Form>
  );
}

function Invitation({ token, details }: { token: string; details: JoinDetails }): ReactNode {
  const t = useTexts();
  const me = trpc.auth.me.useQuery(undefined, { retry: false, refetchOnWindowFocus: false });
  const isSignedIn = me.data?.email === details.email;
  const accept = trpc.join.accept.useMutation({ ...ENTER_WORKSPACE, onError: toastError });
  // A refusal has it loaded again, which must not clear the form and its message.
  if (!me.isFetched) return null;
  return (
    <DoorPage
      title={t('joinTitle', { name: details.workspaceName })}
      description={
        details.assessorFor
          ? t('joinAsAssessor', { email: details.email, title: details.assessorFor })
          : t('joinLead', { email: details.email })
      }
    >
      <SignInSteps email={details.email} onSignedIn={() => accept.mutate({ token })}>
        {() => (
          <>
            {(isSignedIn || !details.needsSso) &&
              (details.hasAccount ? (
                <Accept token={token} isSignedIn={isSignedIn} />
              ) : (
                <Register token={token} />
              ))}
            {!isSignedIn && (
              <SsoSignIn email={details.email} invitation={token} isOnlyWay={details.needsSso} />
            )}
            {!isSignedIn && !details.needsSso && <FirebaseSignIn onSignedIn={() => location.reload()} />}
            {!isSignedIn && !details.needsSso && details.hasAccount && (
              <PasskeySignIn onSignedIn={() => location.reload()} />
            )}
          </>
        )}
      </SignInSteps>
    </DoorPage>
  );
}

export function JoinPage(): ReactNode {
  const t = useTexts();
  const token = useLocation().hash;
  // A mutation on the wire, which keeps the token out of the address and so out of logs.
  const { data, error } = useQuery({
    queryKey: ['join', token],
    queryFn: () => trpcClient.join.describe.mutate({ token }),
    staleTime: 'static',
  });
  if (data) return <Invitation token={token} details={data} />;
  if (!error) return null;
  return (
    <DoorPage title={t('joinFailedTitle')} description={describeError(error)}>
      {errorData(error)?.reason === 'invitation_invalid' && <Text>{t('askAgain')}</Text>}
      <ButtonLink to="/sign-in" variant="default">
        {t('signIn')}
      </ButtonLink>
    </DoorPage>
  );
}
