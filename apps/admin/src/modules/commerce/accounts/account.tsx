import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Status } from '../../../kit/status.tsx';
import { atLeast, useWorkspace } from '../../../lib/session.ts';
import type { Outputs } from '../../../lib/trpc.ts';
import { useTexts } from './texts.ts';

export type Account = Outputs['accounts']['get'];

export interface AccountProps {
  account: Account;
}

const TONES = { active: 'good', suspended: 'warning', disabled: 'neutral' } as const;

export function useMayChange(account: Account): boolean {
  return atLeast(useWorkspace().level, 'write') && !account.erasedAt;
}

export function AccountStatus({ status, erasedAt }: Pick<Account, 'status' | 'erasedAt'>): ReactNode {
  const t = useTexts();
  return <Status tone={TONES[status]}>{t(erasedAt ? 'erased' : status)}</Status>;
}

/** Takes digits only. What is out of range is refused by the form, and never silently changed. */
interface CreditsInputProps extends Omit<TextInputProps, 'onChange'> {
  /** Gets a number, or the text if that is none. */
  onChange(value: number | string): void;
}

/** Not Mantine's NumberInput, which drops what is no digit, and so would book "2.5" as 25. */
export function CreditsInput({ onChange, error, ...props }: CreditsInputProps): ReactNode {
  const t = useTexts();
  const isUnreadable = typeof props.value === 'string' && props.value !== '';
  return (
    <TextInput
      inputMode="numeric"
      autoComplete="off"
      {...props}
      error={isUnreadable ? t('digitsOnly') : error}
      onChange={({ currentTarget: { value } }) =>
        onChange(/^\s*\d{1,15}\s*$/.test(value) ? Number(value) : value)
      }
    />
  );
}
