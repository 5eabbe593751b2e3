import { Button } from '@mantine/core';
import type { Me } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { DoorPage } from '../../kit/door-page.tsx';
import { toastError } from '../../kit/toast.ts';
import { signInAgain } from '../../lib/sign-in-redirect.ts';
import { trpcClient } from '../../lib/trpc.ts';
import { SignInForm } from './sign-in-form.tsx';
import { useTexts } from './texts.ts';

export function ResumePage({ user, onResumed }: { user: Me; onResumed: () => void }): ReactNode {
  const t = useTexts();
  // The address proves nothing: anybody can claim it, unverified, at Firebase.
  async function resumeIfSameUser(): Promise<void> {
    const { id } = await trpcClient.auth.me.query();
    if (id === user.id) onResumed();
    else location.reload();
  }
  return (
    <DoorPage title={t('signInAgain')} description={t('sessionEnded')}>
      <SignInForm
        fixedEmail={user.email ?? undefined}
        onSignedIn={() => resumeIfSameUser().catch(toastError)}
      />
      <Button variant="subtle" color="gray" onClick={signInAgain}>
        {t('asSomeoneElse')}
      </Button>
    </DoorPage>
  );
}
