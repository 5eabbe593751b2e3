import { Button } from '@mantine/core';
import type { Me } from '@postern/contract/auth';
import type { ReactNode } from 'react';
import { DoorPage } from '../../../kit/door-page.tsx';
import { toastError } from '../../../kit/toast.ts';
import { errorData } from '../../../lib/errors.ts';
import { signInAgain } from '../../../lib/sign-in-redirect.ts';
import { trpcClient } from '../../../lib/trpc.ts';
import { discardSheetOnPage } from '../../assessment/ratings/use-autosave.ts';
import { SignInForm } from './sign-in-form.tsx';
import { useTexts } from './texts.ts';

export function ResumePage({ user, onResumed }: { user: Me; onResumed: () => void }): ReactNode {
  const t = useTexts();
  // The address proves nothing: anybody can claim it, unverified, at Firebase. The server refuses another user.
  function resumeIfSameUser(): Promise<void> {
    return trpcClient.auth.me
      .query()
      .then(onResumed, (error) =>
        errorData(error)?.reason === 'unauthenticated' ? signInAgain() : toastError(error),
      );
  }
  async function discard(): Promise<void> {
    await discardSheetOnPage(user.id);
    sessionStorage.clear();
    signInAgain();
  }
  return (
    <DoorPage title={t('signInAgain')} description={t('sessionEnded')}>
      <SignInForm fixedEmail={user.email ?? undefined} onSignedIn={resumeIfSameUser} />
      <Button variant="subtle" color="gray" onClick={discard}>
        {t('asSomeoneElse')}
      </Button>
    </DoorPage>
  );
}
