import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import { MIN_PASSWORD_LENGTH } from '@postern/contract/limits';
import type { ReactNode } from 'react';
import { useTexts } from './texts.ts';

export function NewPasswordInput(props: PasswordInputProps): ReactNode {
  const t = useTexts();
  return (
    <PasswordInput
      autoComplete="new-password"
      description={!props.error && t('passwordHint', { limit: MIN_PASSWORD_LENGTH })}
      visibilityToggleButtonProps={{ 'aria-label': t('showPassword') }}
      {...props}
    />
  );
}
