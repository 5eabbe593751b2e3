import { TextInput } from '@mantine/core';
import { loginInput } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { Form, useZodForm } from '../../kit/form.tsx';
import { Slot } from '../../lib/slots.tsx';
import { useCommonTexts } from '../../lib/texts.ts';
import { NO_REFRESH, trpc } from '../../lib/trpc.ts';
import { useTexts } from './texts.ts';

const schema = loginInput.extend({ password: loginInput.shape.password.min(1) });

export function SignInForm({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const form = useZodForm(schema, { email: '', password: '' });
  const login = trpc.auth.login.useMutation({ ...NO_REFRESH, onSuccess: () => onSignedIn() });
  return (
    <>
      <Form form={form} onSubmit={login.mutateAsync} submitLabel={t('signIn')} wide>
        <TextInput
          label={common('email')}
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
        <TextInput
          label={common('password')}
          type="password"
          autoComplete="current-password"
          {...form.getInputProps('password')}
        />
      </Form>
      <Slot name="sign-in" props={{ onSignedIn }} />
    </>
  );
}
