import { loginInput } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../kit/form.tsx';
import { Slot, type SlotProps } from '../../lib/slots.tsx';
import { NO_REFRESH, trpc } from '../../lib/trpc.ts';
import { CredentialInputs } from './credential-inputs.tsx';
import { useTexts } from './texts.ts';

const schema = loginInput.extend({ password: loginInput.shape.password.min(1) });

export function SignInForm({ fixedEmail, onSignedIn }: SlotProps['sign-in']): ReactNode {
  const t = useTexts();
  const form = useZodForm(schema, { email: fixedEmail ?? '', password: '' });
  const login = trpc.auth.login.useMutation({ ...NO_REFRESH, onSuccess: () => onSignedIn() });
  return (
    <>
      <Form form={form} onSubmit={login.mutateAsync} submitLabel={t('signIn')} wide>
        <CredentialInputs form={form} fixedEmail={fixedEmail} />
      </Form>
      <Slot name="sign-in" props={{ fixedEmail, onSignedIn }} />
    </>
  );
}
