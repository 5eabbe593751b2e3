import { TextInput } from '@mantine/core';
import { PASSCODE_DAYS } from '@postern/contract/access';
import type { ReactNode } from 'react';
import { SecretDialog } from '../../../kit/secret.tsx';
import { useTexts } from './texts.ts';

/** Beside a link that was just made, if its code cannot be mailed. */
export function PasscodeField({ passcode }: { passcode: string | undefined }): ReactNode {
  const t = useTexts();
  if (!passcode) return null;
  return (
    <TextInput
      label={t('passcode')}
      description={t('passcodeHint', { days: PASSCODE_DAYS })}
      value={passcode}
      readOnly
      variant="filled"
      styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function PasscodeDialog({ name, passcode }: { name: string; passcode: string }): ReactNode {
  const t = useTexts();
  return (
    <SecretDialog
      title={t('passcodeTitle', { name })}
      description={t('passcodeHint', { days: PASSCODE_DAYS })}
      label={t('passcode')}
      secret={passcode}
    />
  );
}
