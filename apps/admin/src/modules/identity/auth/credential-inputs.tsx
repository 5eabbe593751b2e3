import { TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useCommonTexts } from '../../../lib/texts.ts';

/** What every way of signing in takes. */
export interface SignInProps {
  fixedEmail?: string;
  onSignedIn: () => void;
}

interface CredentialInputsProps {
  form: UseFormReturnType<{ email: string; password: string }>;
  fixedEmail?: string;
}

// The first for a page, the second for a dialog.
const FOCUSED = { autoFocus: true, 'data-autofocus': true };

export function CredentialInputs({ form, fixedEmail }: CredentialInputsProps): ReactNode {
  const t = useCommonTexts();
  return (
    <>
      <TextInput
        label={t('email')}
        type="email"
        autoComplete="username"
        {...(fixedEmail ? { readOnly: true, variant: 'filled' } : FOCUSED)}
        {...form.getInputProps('email')}
      />
      <TextInput
        label={t('password')}
        type="password"
        autoComplete="current-password"
        {...(fixedEmail && FOCUSED)}
        {...form.getInputProps('password')}
      />
    </>
  );
}
