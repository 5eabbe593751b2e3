import { loginInput } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../../kit/form.tsx';
import { NO_REFRESH, trpc } from '../../../lib/trpc.ts';
import { FirebaseSignIn } from '../firebase/firebase-sign-in.tsx';
import { SsoSignIn } from '../sso/sso-sign-in.tsx';
import { CredentialInputs, type SignInProps } from './credential-inputs.tsx';
import { useTexts } from './texts.ts';

const schema = loginInput.extend({ password: loginInput.shape.password.min(1) });

export function SignInForm({ fixedEmail, onSignedIn }: SignInProps): ReactNode {
  const t = useTexts();
  const form = useZodForm(schema, { email: fixedEmail ?? '', password: '' });
  const login = trpc.auth.login.useMutation({ ...NO_REFRESH, onSuccess: () => onSignedIn() });
  return (
    <>
      <Form form={form} onSubmit={login.mutateAsync} submitLabel={t('signIn')} wide disposable>
        <CredentialInputs form={form} fixedEmail={fixedEmail} />
      </Form>
      <SsoSignIn email={fixedEmail} onSignedIn={fixedEmail ? onSignedIn : undefined} />
      <FirebaseSignIn fixedEmail={fixedEmail} onSignedIn={onSignedIn} />
    </>
  );
}
