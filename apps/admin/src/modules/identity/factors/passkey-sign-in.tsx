import { IconFingerprint } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { trpcClient } from '../../../lib/trpc.ts';
import { askDevice, useHasPasskeys } from './passkeys.ts';
import { StepButton } from './step-button.tsx';
import { useTexts } from './texts.ts';

export function PasskeySignIn({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const t = useTexts();
  async function signIn(): Promise<void> {
    const passkey = await askDevice(await trpcClient.factors.beginLogin.mutate());
    await trpcClient.factors.login.mutate({ passkey });
    onSignedIn();
  }
  if (!useHasPasskeys()) return null;
  return (
    <StepButton variant="default" leftSection={<IconFingerprint size={16} />} action={signIn}>
      {t('signInWithPasskey')}
    </StepButton>
  );
}
