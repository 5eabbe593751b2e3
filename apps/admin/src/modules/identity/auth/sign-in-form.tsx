import { loginInput } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { PasskeySignIn } from '../factors/passkey-sign-in.tsx';
import { SignInSteps, showSecondStep } from '../factors/sign-in-steps.tsx';
import { FirebaseSignIn } from '../firebase/firebase-sign-in.tsx';
import { SsoSignIn } from '../sso/sso-sign-in.tsx';
import { CredentialInputs, type SignInProps } from './credential-inputs.tsx';
import { useTexts } from './texts.ts';

const schema = loginInput.extend({ password: loginInput.shape.password.min(1) });

function FirstStep({ fixedEmail, onSignedIn }: SignInProps): ReactNode {
  const t = useTexts();
  const form = useZodForm(schema, { email: fixedEmail ?? '', password: '' });
  const login = trpc.auth.login.useMutation({
    ...NO_REFRESH,
    onSuccess: () => onSignedIn(),
    onError: showSecondStep,
  });
  return (
    <>
      <Form form={form} onSubmit={login.mutateAsync} submitLabel={t('signIn')} wide disposable>
        <CredentialInputs form={form} fixedEmail={fixedEmail} />
      </Form>
      <SsoSignIn email={fixedEmail} onSignedIn={fixedEmail ? onSignedIn : undefined} />
      <PasskeySignIn onSignedIn={onSignedIn} />
      <FirebaseSignIn fixedEmail={fixedEmail} onSignedIn={onSignedIn} />
    </>
  );
}

/** `children` stand under the first step. */
export function SignInForm({
  fixedEmail,
  onSignedIn,
  children,
}: SignInProps & { children?: ReactNode }): ReactNode {
  return (
    <SignInSteps email={fixedEmail} onSignedIn={onSignedIn}>
      {(goOn) => (
        <>
          <FirstStep fixedEmail={fixedEmail} onSignedIn={goOn} />
          {children}
        </>
      )}
    </SignInSteps>
  );
}
